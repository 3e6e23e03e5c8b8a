import type { Action, Box } from '../../src/actions/action.js';
import { centreOf } from '../../src/actions/geometry.js';
import type { LabelledStep } from '../../src/model/examples.js';
import { verbOf } from '../../src/model/mini/vocabulary.js';
import type { PastAction } from '../../src/model/model.js';
import { CASES, type Page, type Sight } from '../../src/model/screen-facts.js';
import { isFamiliarApp } from '../content/apps.js';
import type { Truth, Target } from '../draw/scene.js';
import { press, scroll, WAIT, type Intent } from './intents.js';
import { meantBy } from './names.js';

// Labels training steps from the truth about a screen. The model learns from these; none of this runs beside it.

const COMPLETE: Action = { kind: 'STOP', status: 'complete' };
const IMPOSSIBLE: Action = { kind: 'STOP', status: 'impossible' };
const UNSURE: Action = { kind: 'STOP', status: 'unsure' };

/** A touch on the target, or on its switch. */
type Move = Action | 'CLICK' | 'LONG_PRESS' | 'switch';

interface Moment {
  readonly page: Page;
  readonly sight: Sight;
  /** The last two actions in words, the latest first, as in "scroll down same". */
  readonly past: readonly (string | undefined)[];
}

const did = ({ past }: Moment, ...starts: string[]): boolean =>
  starts.some((start) => past[0]?.startsWith(start));

const hasSwitch = ({ sight }: Moment): boolean => sight === 'on' || sight === 'off';

/** While the target is out of sight, scrolls until scrolling changes nothing. */
function lookFurther(moment: Moment): Action {
  if (moment.page === 'loading') return WAIT;
  if (!did(moment, 'scroll down same')) return scroll('down');
  return moment.sight === 'absent' ? IMPOSSIBLE : UNSURE;
}

/** The drawer comes first. A launcher without one is paged through, and may still hide the app in a folder. */
function openFromLauncher(moment: Moment): Move {
  const { page, sight, past } = moment;
  if (did(moment, 'tap'))
    return sight !== 'absent' && past[0] === 'tap changed' && !past[1]?.startsWith('tap') ? 'CLICK' : UNSURE;
  if (sight !== 'absent') return 'CLICK';
  // A drawer that was already open may have been scrolled past the app.
  if (page !== 'home' && past[0] === undefined) return press('home');
  if (page === 'drawer') return lookFurther(moment);
  if (did(moment, 'scroll down same', 'scroll right changed')) return scroll('right');
  if (did(moment, 'scroll right same', 'scroll left changed')) return scroll('left');
  return did(moment, 'scroll left same') ? UNSURE : scroll('down');
}

function open(moment: Moment, name: string): Move {
  const { page, sight } = moment;
  if (page !== 'app' && page !== 'loading') return openFromLauncher(moment);
  if (did(moment, 'tap changed', 'wait')) return page === 'loading' ? WAIT : COMPLETE;
  if (did(moment, 'tap same', 'press home same')) return UNSURE;
  return sight !== 'absent' && sight !== 'title' && !isFamiliarApp(name) ? 'CLICK' : press('home');
}

function turn(moment: Moment, wanted: 'on' | 'off'): Move {
  if (moment.sight === wanted) return COMPLETE;
  if (did(moment, 'tap')) return UNSURE;
  return hasSwitch(moment) ? 'switch' : lookFurther(moment);
}

function enterText(moment: Moment, text: string, afterTyping: Action, ifAbsent: Action): Move {
  if (did(moment, 'type')) return did(moment, 'type changed') ? afterTyping : UNSURE;
  if (did(moment, 'tap')) return { kind: 'TYPE', text };
  return moment.sight !== 'absent' ? 'CLICK' : ifAbsent;
}

function moveFor(intent: Intent, moment: Moment): Move {
  const { page, sight, past } = moment;
  switch (intent.skill) {
    case 'open':
      return open(moment, intent.name);
    case 'tap':
    case 'hold':
      if (did(moment, 'tap', 'hold')) return COMPLETE;
      return sight !== 'absent' ? (intent.skill === 'tap' ? 'CLICK' : 'LONG_PRESS') : lookFurther(moment);
    case 'reveal':
      return sight !== 'absent' ? COMPLETE : lookFurther(moment);
    case 'await':
      return sight !== 'absent' ? COMPLETE : WAIT;
    case 'turn on':
    case 'turn off':
      return turn(moment, intent.skill === 'turn on' ? 'on' : 'off');
    case 'toggle':
      if (did(moment, 'tap')) return did(moment, 'tap changed') ? COMPLETE : UNSURE;
      return hasSwitch(moment) ? 'switch' : lookFurther(moment);
    case 'fill':
      return enterText(moment, intent.text, COMPLETE, lookFurther(moment));
    case 'search':
      if (did(moment, 'press enter')) return COMPLETE;
      return enterText(moment, intent.text, press('enter'), page === 'loading' ? WAIT : UNSURE);
    case 'type':
      return past[0] === undefined
        ? { kind: 'TYPE', text: intent.text }
        : did(moment, 'type changed')
          ? COMPLETE
          : UNSURE;
    case 'act':
      return past[0] === undefined ? intent.action : COMPLETE;
    case 'scroll to the end':
      return past[0]?.endsWith('same') ? COMPLETE : scroll(intent.direction);
    case 'wait out':
      return page === 'loading' ? WAIT : COMPLETE;
    case 'beyond it':
      return UNSURE;
  }
}

/** The right kind of action on every kind of screen. One pass of the decoder then teaches them all. */
function alternativesFor(intent: Intent, past: Moment['past']): Action[] {
  return CASES.map((each) => {
    const move = moveFor(intent, { ...each, past });
    return typeof move === 'string' ? { kind: 'CLICK', x: 0, y: 0 } : move;
  });
}

function sightOf([target]: readonly Target[]): Sight {
  if (!target) return 'absent';
  if (target.toggle) return target.toggle.on ? 'on' : 'off';
  return target.role === 'title' ? 'title' : 'seen';
}

/** The right step, and what a look at the screen should have found. */
export function rightStep(
  scene: Truth,
  intent: Intent,
  goal: string,
  history: readonly PastAction[],
): LabelledStep {
  const targets = intent.name === undefined ? [] : meantBy(scene, intent.name);
  const sight = sightOf(targets);
  const past = history
    .map(({ action, changed }) => `${verbOf(action)} ${changed ? 'changed' : 'same'}`)
    .reverse();
  const move = moveFor(intent, { page: scene.page, sight, past });
  const step = { goal, history, target: intent.name, sight, alternatives: alternativesFor(intent, past) };
  if (typeof move !== 'string') return { ...step, action: move };
  const boxes: Box[] = move === 'switch' ? [targets[0]!.toggle!.box] : targets.map(({ aim }) => aim);
  return {
    ...step,
    boxes,
    action: { kind: move === 'switch' ? 'CLICK' : move, ...centreOf(boxes[0]!) },
  };
}
