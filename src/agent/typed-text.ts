import type { Action } from '../actions/action.js';
import { wrongText } from '../device/read-back.js';
import type { Screen } from '../screen/screen.js';
import type { Reading } from '../vision/element.js';
import type { LoopParts } from './options.js';

/** A longer text may have scrolled in its field, and so show only a part of itself. */
const MAX_LENGTH = 24;
const SURE = 0.9;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Whether `part` is `whole` with some letters left out, but no more than half. */
function hasLostKeys(part: string, whole: string): boolean {
  let at = 0;
  for (const letter of whole) if (part.startsWith(letter, at)) at += letter.length;
  return at === part.length && 2 * part.length >= whole.length;
}

/**
 * For typing that the UI tree could not check, as in a game. It throws if the screen has gained a damaged copy of
 * the text, and no whole one. A text that is not drawn at all, such as a password, cannot be judged.
 */
export async function assertTyped(
  action: Action,
  [before, after]: readonly [Screen, Screen],
  { device, readings, secrets }: Pick<LoopParts, 'device' | 'readings' | 'secrets'>,
  signal?: AbortSignal,
): Promise<void> {
  const text = action.kind === 'TYPE' ? secrets.reveal(action.text) : '';
  const typed = lettersOf(text);
  if (typed === '' || text.length > MAX_LENGTH || /[\n\t]/.test(text)) return;
  const linesOf = (reading: Reading | undefined, least: number): string[] =>
    (reading?.lines ?? []).flatMap(({ text, confidence }) => (confidence >= least ? [lettersOf(text)] : []));
  const now = await readings.of(after, signal);
  if (linesOf(now, 0).some((line) => line.includes(typed))) return;
  const old = linesOf(await readings.of(before, signal), 0);
  const gains = linesOf(now, SURE)
    .filter((line) => !old.includes(line))
    .flatMap((line) => [
      line,
      ...old.flatMap((start) => (line.startsWith(start) ? [line.slice(start.length)] : [])),
    ]);
  if (gains.some((gain) => hasLostKeys(gain, typed))) throw wrongText(device.serial);
}
