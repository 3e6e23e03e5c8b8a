import { type Action, isGesture, isTouch } from '../../actions/action.js';
import { Comparison } from './identity/comparison.js';
import { mismatchOfFocus, typedAt } from './identity/focus.js';
import { inDp, targetOf } from './identity/gesture.js';
import { newMessages, tellsOfFailure } from './identity/message.js';
import type { Mismatch } from './identity/mismatch.js';
import { mismatchOfPage } from './identity/page.js';
import { contextOf } from './identity/row.js';
import { focusOn, type Moment } from './moment.js';
import { isCheckedByTree } from './objection.js';
import type { Cue, Recording } from './recording.js';
import type { Scenes } from './scenes.js';

// A person may be too quick for a step's screen to be captured, and 0.1.0 kept none round a password.
// Such a step is checked against the nearest screen that shows the same page, or else it is not sent.

const UNCHECKED: Mismatch = {
  of: 'picture',
  why: 'no picture of it was recorded, and the steps round it do not show it. Record it again, more slowly',
};

/** What these do does not depend on the screen. */
const needsNoScreen = (action: Action): boolean =>
  !isGesture(action) || action.kind === 'OPEN' || (action.kind === 'PRESS' && action.key === 'home');

/** A touch does not follow its target here, since the picture is of another moment. A count may have changed since. */
function touchesTheSame(comparison: Comparison, action: Action): boolean {
  const { from, to } = comparison;
  const [was, is] = [targetOf(from, action), targetOf(to, action)];
  if (!was || !is) return !was && !is && !isTouch(action);
  const [before, now] = [contextOf(from, was), contextOf(to, is)].map((row) =>
    row.filter(({ text }) => !/^\P{L}+$/u.test(text)),
  );
  const isSameRow =
    before!.length === now!.length && before!.every((thing, at) => comparison.isSame(thing, now![at]!));
  return isSameRow && (comparison.isSame(was, is) || (was.kind === 'switch' && is.kind === 'switch'));
}

export async function mismatchOfUnpictured(
  cue: Cue,
  recording: Recording,
  scenes: Scenes,
  moment: Moment,
): Promise<Mismatch | undefined> {
  const { step } = cue;
  if (!step || needsNoScreen(step.action) || isCheckedByTree(step)) return undefined;
  const [{ action }, { screen, guard, signal }] = [step, moment];
  const earlier = recording.before(cue);
  const since = earlier.slice(0, earlier.findIndex((each) => each.screen) + 1);
  const [previous, next] = [since.at(-1), recording.after(cue).find((each) => each.screen)];
  const [before, after] = await Promise.all(
    [previous, next].map((each) => scenes.recorded(each?.screen, signal)),
  );
  // Typing leaves the page as it is, and so does the tap that it follows.
  const isTyping = [cue, ...since].every(
    (each, at, all) => at === 0 || [each, all[at - 1]!].some((one) => one.step?.action.kind === 'TYPE'),
  );
  const hasStayed = isTyping || (before && after && !mismatchOfPage(new Comparison(before, after)));

  for (const standIn of [hasStayed ? previous : undefined, next]) {
    const comparison = standIn?.screen && (await scenes.compare(standIn.screen, screen, guard, signal));
    if (!comparison || mismatchOfPage(comparison, moment) || newMessages(comparison).some(tellsOfFailure))
      continue;
    if (action.kind !== 'TYPE') {
      if (touchesTheSame(comparison, action)) return undefined;
      continue;
    }
    const { from, to } = comparison;
    const tap = standIn === earlier[0] ? standIn.step?.action : undefined;
    const typed =
      tap && isTouch(tap)
        ? inDp(from, tap)
        : standIn === previous
          ? typedAt(from, after, action.text)
          : undefined;
    const focus = await focusOn(moment);
    if (typed) return mismatchOfFocus(comparison, typed, typeof focus === 'object' ? to.inDp(focus) : focus);
  }
  return UNCHECKED;
}
