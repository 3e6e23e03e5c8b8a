import { isInside, isTouch, type Box } from '../actions/action.js';
import { formatAction } from '../actions/text.js';
import { asDimAs, mayBeUnderScrim } from '../screen/scrim.js';
import type { Screen } from '../screen/screen.js';
import type { Element } from '../vision/element.js';
import type { Decision } from './policy.js';
import type { SecretGuard } from './secret-guard.js';
import { withoutQuotes } from './words.js';

/** A touch this near an element, as a share of the screen, is aimed at it. */
const [REACH_ACROSS, REACH_DOWN] = [0.04, 0.02];

/** These goals mean the scrim itself. */
const MEANS_SCRIM = /\b(?:outside|scrim|backdrop)\b/i;

const MAX_QUOTED_TEXTS = 3;

const widened = ([left, top, right, bottom]: Box): Box => [
  left - REACH_ACROSS,
  top - REACH_DOWN,
  right + REACH_ACROSS,
  bottom + REACH_DOWN,
];

/**
 * Why a model's touch may not be sent, if it is aimed at something behind a dialog. It would land on the scrim, and
 * the screen would change as if it had worked. The pixels and the reader must agree, since a wrong refusal ends the run.
 */
export async function objectionIfCovered(
  { action, source, intent }: Decision,
  screen: Screen,
  guard: SecretGuard,
  signal?: AbortSignal,
): Promise<string | undefined> {
  if (!isTouch(action) || (source !== 'model' && source !== 'healed')) return undefined;
  if (MEANS_SCRIM.test(withoutQuotes(intent)) || !mayBeUnderScrim(screen, action)) return undefined;
  const { elements = [] } = (await guard.readings.of(screen, signal)) ?? {};
  const near = elements.filter(({ box }) => isInside(action, widened(box)));
  const isReachable = ({ covered, box }: Element): boolean => !covered && isInside(action, box);
  if (!near.some(({ covered }) => covered) || near.some(isReachable)) return undefined;

  // The quote comes from the picture that has its secrets hidden.
  const safe = await guard.readings.of(await guard.conceal(screen, signal), signal);
  const isDim = asDimAs(
    screen,
    elements.flatMap(({ covered, box }) => (covered ? [box] : [])),
  );
  const isInFront = ({ covered, text, box }: Element): boolean =>
    !covered && /\p{L}/u.test(text) && !isDim(box);
  const front = [...new Set(elements.filter(isInFront).map(({ text }) => text))];
  if (front.length === 0) return undefined;
  const quoted = front.filter((text) => safe?.elements.some((each) => each.text === text));
  const cover = quoted.slice(0, MAX_QUOTED_TEXTS).map((text) => JSON.stringify(text));
  return `${formatAction(action)} was not sent: its target is behind a dialog${cover.length > 0 ? ` that says ${cover.join(', ')}` : ''}.`;
}
