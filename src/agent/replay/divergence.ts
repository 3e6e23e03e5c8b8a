import type { Ending } from '../policy.js';
import { describeMismatch, listThings } from './identity/mismatch.js';
import { tellsOfFailure } from './identity/message.js';
import type { Miss } from './matcher.js';
import type { Moment } from './moment.js';
import type { Cue, Recording } from './recording.js';
import { frontViews } from './views.js';

/** Enough for a dialog, or for the top of a page. */
const MAX_QUOTED_TEXTS = 6;

/** The end of a replay whose screen did not come. It says what was expected, and what was read in its place. */
export async function divergence(
  recording: Recording,
  cue: Cue,
  { mismatch, comparison }: Miss,
  { screen, guard, signal }: Moment,
  wasRepairTried: boolean,
): Promise<Ending> {
  const { step, isLast } = cue;
  const index = step?.index ?? (recording.episode.steps.at(-1)?.index ?? 0) + 1;
  const intent = isLast || !step ? 'the last screen' : step.intent;
  const what = isLast ? 'The last screen' : `The screen for step ${index} (${intent})`;

  // The reader may misread a secret, and no search for its value would then find it.
  const { hidden = [], blurred } = await guard.conceal(screen, signal);
  const scene = comparison?.to;
  const isBlanked =
    hidden.length === 0 ||
    (scene?.things.some(({ kind }) => kind === 'hidden') === true && cue.screen?.hidden !== undefined);
  const mayQuote = { expected: !recording.mayShowSecret(cue), read: !blurred && isBlanked };

  const front = frontViews((await guard.treeOf(screen, signal)) ?? [], screen);
  const texts = guard
    .quotable(front)
    .sort((a, b) => Number(tellsOfFailure({ text: b })) - Number(tellsOfFailure({ text: a })));
  const read =
    scene && mayQuote.read ? scene.saying.filter((thing) => thing.text && !scene.fieldOf(thing)) : [];
  const shown =
    texts
      .slice(0, MAX_QUOTED_TEXTS)
      .map((text) => JSON.stringify(text))
      .join(', ') ||
    (read[0] && listThings(read, true));
  const sentences = [
    `${what} is not as recorded: ${describeMismatch(mismatch, mayQuote)}.`,
    wasRepairTried && 'It could not be repaired.',
    shown && `The phone shows ${shown}.`,
  ];
  return {
    type: 'end',
    outcome: 'diverged',
    reason: sentences.filter(Boolean).join(' '),
    expected: { step: index, intent, action: step?.action, screen: await recording.expectedScreen(cue) },
  };
}
