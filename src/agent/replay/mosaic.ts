import type { Screenshot } from '../../episode/schema.js';
import { STATUS_BAR } from '../../screen/find/picture.js';
import { fitsBlurred } from '../../screen/hide.js';
import type { Screen } from '../../screen/screen.js';
import { overlapDown } from '../../vision/boxes.js';
import { tellsOfFailure } from './identity/message.js';
import type { Mismatch } from './identity/mismatch.js';
import { isPassing } from './identity/passing.js';
import { wordless } from './identity/scene.js';
import { areSpeltAlike } from './identity/spelling.js';
import type { Moment } from './moment.js';

/**
 * A screen that could show a secret anywhere is stored as a mosaic, with its harmless lines of text. The phone must
 * have those lines in their places, no new word of failure, and the mosaic's colours. What it has is never quoted.
 */
export async function mismatchOfMosaic(
  { lines: kept }: Screenshot,
  mosaic: Screen,
  { screen, guard, signal }: Moment,
): Promise<Mismatch | undefined> {
  const { lines } = (kept && (await guard.readings.of(screen, signal))) ?? {};
  if (kept && lines) {
    const harmless = (await guard.conceal(screen, signal)).lines ?? lines;
    if (harmless.some(tellsOfFailure) && !kept.some(tellsOfFailure))
      return { of: 'message', why: 'it tells of a failure', isFinal: true };
    const gone = kept.filter(
      ({ text, box }) =>
        box[3] > STATUS_BAR &&
        !isPassing(text) &&
        !lines.some((line) => overlapDown(line.box, box) > 0 && areSpeltAlike(line.text, text)),
    );
    const expected = gone.map(({ text, box }) => ({ ...wordless('words', box), text }));
    if (gone.length > 0) return { of: 'picture', why: 'it lacks $expected', expected };
  }
  return fitsBlurred(mosaic, screen) ? undefined : { of: 'picture', why: 'it looks different' };
}
