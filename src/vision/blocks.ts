import { cheapest, heightOf, overlapAcross, union } from './boxes.js';
import type { Line } from './element.js';
import type { LinePart } from './maps.js';

/** A line, or the lines of a label that wraps. */
export interface Block extends Line, Pick<LinePart, 'kind' | 'disabled'> {
  readonly lineHeight: number;
}

/** Chinese and Japanese wrap anywhere, and other text wraps after a hyphen too. */
const UNSPACED_BREAK =
  /(?:[\p{Script=Han}\u3000-\u30ff\uff00-\uff5e]|\S-)\n|\n[\p{Script=Han}\u3000-\u30ff]/u;

export function joined(above: Block, line: Block): Block {
  const space = UNSPACED_BREAK.test(`${above.text.slice(-2)}\n${line.text[0]}`) ? '' : ' ';
  const unread = above.unread ?? line.unread;
  return {
    ...above,
    text: unread ? '' : above.text + space + line.text,
    box: union(above.box, line.box),
    unread,
    confidence: Math.min(above.confidence, line.confidence),
  };
}

export function joinWrapped(lines: readonly (Line & LinePart)[]): Block[] {
  const blocks: Block[] = [];
  for (const { active: continues, ...line } of lines.toSorted((a, b) => a.box[1] - b.box[1])) {
    const block = { ...line, lineHeight: heightOf(line.box) };
    const gapTo = ({ box, lineHeight }: Block): number => {
      const [gap, ratio] = [(line.box[1] - box[3]) / lineHeight, block.lineHeight / lineHeight];
      const fits = overlapAcross(box, line.box) > 0 && gap > -0.4 && gap < 0.8 && ratio > 0.8 && ratio < 1.25;
      return fits ? gap : Infinity;
    };
    const above = continues ? cheapest(blocks, gapTo) : undefined;
    if (above) blocks[blocks.indexOf(above)] = joined(above, block);
    else blocks.push(block);
  }
  return blocks;
}
