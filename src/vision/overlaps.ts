import { areaOf, isWordShaped, shareInside } from './boxes.js';
import type { Line } from './element.js';
import type { Detection } from './detection.js';
import type { LinePart, Mark } from './maps.js';

/** What the reader must be sure of before it outvotes the detector. It was taught to write nothing for an icon. */
const SURELY_READ = 0.9;

const hasLetters = ({ text }: Line): boolean => /[\p{L}\p{N}]/u.test(text);

const isSurelyRead = (line: Line): boolean => line.confidence >= SURELY_READ && hasLetters(line);

/**
 * A lone digit looks like an icon, and some icons look like letters, so the detector may give both for one place.
 * `read` is what the reader made of each detected line, in the same order.
 */
export function settleOverlaps(
  { lines: parts, marks }: Detection,
  read: readonly Line[],
): { lines: (Line & LinePart)[]; marks: Mark[] } {
  const lines = parts.flatMap((part, index) => {
    const line = read[index]!;
    const rival = marks.find(
      ({ box }) => shareInside(line.box, box) > 0.5 && areaOf(box) < 5 * areaOf(line.box),
    );
    const isDetected = part.confidence > Math.max(0.5, rival?.confidence ?? 0);
    // The reader cannot outvote a switch, since a radio button is too like an "O".
    const isRead = isSurelyRead(line) && (rival?.kind ?? 'icon') === 'icon';
    // A lone sign, such as a plus, is more often an icon.
    const isWriting = isRead || (isDetected && (!rival || (line.confidence > 0.5 && hasLetters(line))));
    // Words that nobody can read must still be reported, however faint.
    const isUnreadWord = line.unread && !rival && part.confidence > 0.3 && isWordShaped(line.box);
    return ((line.text || line.unread) && isWriting) || isUnreadWord ? { ...part, ...line } : [];
  });
  const isInLine = ({ box: mark }: Mark): boolean =>
    lines.some(
      ({ box }) =>
        (shareInside(box, mark) > 0.5 && areaOf(mark) < 5 * areaOf(box)) ||
        (shareInside(mark, box) > 0.8 && box[0] < mark[0] && mark[2] < box[2]),
    );
  return { lines, marks: marks.filter((mark) => !isInLine(mark)) };
}
