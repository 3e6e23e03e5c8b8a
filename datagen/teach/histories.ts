import type { Action } from '../../src/actions/action.js';
import { PLAIN_ACTIONS, verbOf } from '../../src/model/mini/vocabulary.js';
import type { PastAction } from '../../src/model/model.js';
import type { Page } from '../../src/model/screen-facts.js';
import type { Random } from '../random.js';
import type { Intent } from './intents.js';

/** History does not say where a touch landed, nor what was typed. */
const ACTIONS: Record<string, Action> = {
  ...PLAIN_ACTIONS,
  tap: { kind: 'CLICK', x: 0, y: 0 },
  hold: { kind: 'LONG_PRESS', x: 0, y: 0 },
  type: { kind: 'TYPE', text: '' },
};

// The histories that each skill meets, separated by `|`. After an action, `=` is no change and `?` is either.
const LOOKING = `||||scroll down|scroll down,scroll down|scroll down=|scroll down,scroll down=|wait?|wait?,wait?|wait?,scroll down?`;
const after = (touch: string): string => `${touch}|${touch}|${touch}=|scroll down,${touch}?|wait?,${touch}?`;
const TYPED = 'tap?,type|tap?,type|tap?,type=';
const OPENED = `${after('tap')}|press home?,tap|tap,tap?|scroll right,tap`;
const PAGING = `scroll down=,scroll right?|scroll right,scroll right?|scroll right=,scroll left?|scroll left,scroll left?`;
const ON_LAUNCHER = `||press home?|press home?|scroll down|press home?,scroll down?|scroll down=|scroll down,scroll down?`;

function patternsOf(intent: Intent, page: Page): string {
  switch (intent.skill) {
    case 'open':
      if (page === 'app' || page === 'loading')
        return `|||||${OPENED}|tap,wait?|wait?,wait?|press home?|scroll down`;
      return `${ON_LAUNCHER}|${ON_LAUNCHER}|${ON_LAUNCHER}|${OPENED}${page === 'drawer' ? '' : `|${PAGING}|${PAGING}`}`;
    case 'tap':
    case 'hold':
      return `${LOOKING}|${after(intent.skill)}`;
    case 'turn on':
    case 'turn off':
    case 'toggle':
      return `${LOOKING}|${after('tap')}`;
    case 'reveal':
      return LOOKING;
    case 'await':
    case 'wait out':
      return '||wait?|wait?,wait?';
    case 'fill':
      return `${LOOKING}|${after('tap')}|${after('tap')}|${TYPED}|${TYPED}`;
    case 'search':
      return `||||wait?|tap|tap?|tap?|wait?,tap|${TYPED}|type,press enter?|type,press enter?`;
    case 'type':
      return '||||type|type|type=';
    case 'act':
      return `||${verbOf(intent.action)}?`;
    case 'scroll to the end':
      return `|scroll ${intent.direction}?|scroll ${intent.direction},scroll ${intent.direction}?`;
    case 'beyond it':
      return '';
  }
}

export function historyFor(random: Random, intent: Intent, page: Page): PastAction[] {
  const pattern = random.pick(patternsOf(intent, page).split('|'));
  return [...pattern.matchAll(/([a-z ]+)([=?]?)/g)].map(([, verb, sign]) => ({
    action: ACTIONS[verb!]!,
    changed: sign === '?' ? random.chance(0.5) : sign !== '=',
  }));
}
