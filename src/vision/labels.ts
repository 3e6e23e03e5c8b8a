import type { Box } from '../actions/action.js';
import type { Block } from './blocks.js';
import { cheapest, heightOf, middleOf, overlapAcross, overlapDown, widthOf } from './boxes.js';

// Which words name which control. People tell by where they stand, and so does this.

/** Words right above a control, that start where it does or stand over it. */
function above(control: Box, blocks: readonly Block[], mostLines: number): Block | undefined {
  return cheapest(blocks, ({ box, lineHeight }) => {
    const gap = (control[1] - box[3]) / lineHeight;
    return gap > -0.5 && gap < mostLines && overlapAcross(box, control) > -2 * lineHeight
      ? gap + (box[0] - control[0]) / widthOf(control)
      : Infinity;
  });
}

/** The nearest words on the left of a control, in its row. */
function before(control: Box, blocks: readonly Block[]): Block | undefined {
  return cheapest(blocks, ({ box, lineHeight }) =>
    overlapDown(box, control) > lineHeight / 2 && middleOf(box)[0] < control[0]
      ? control[0] - box[2]
      : Infinity,
  );
}

export function captionOfField(field: Box, blocks: readonly Block[]): Block | undefined {
  const captions = blocks.filter(({ kind }) => kind === 'label');
  return before(field, captions) ?? above(field, captions, 1.5) ?? before(field, blocks);
}

export function labelOfSlider(
  slider: Box,
  blocks: readonly Block[],
  marks: readonly Box[],
): Block | undefined {
  const hasIcon = marks.some(
    (box) => overlapDown(box, slider) > 0 && box[2] < slider[0] + heightOf(slider) / 2,
  );
  return before(slider, blocks) ?? above(slider, blocks, hasIcon ? 0 : 2);
}

/** The top of the stack of a title and its summary, which is centred on the switch. */
function titleOf(nearest: Block, toggle: Box, blocks: readonly Block[]): Block {
  const middle = middleOf(toggle)[1];
  const over = cheapest(blocks, ({ box, lineHeight }) => {
    const gap = nearest.box[1] - box[3];
    const aligned =
      Math.min(Math.abs(box[0] - nearest.box[0]), Math.abs(box[2] - nearest.box[2])) < lineHeight / 2;
    return aligned && box[1] < nearest.box[1] && gap < 0.9 * lineHeight ? gap : Infinity;
  });
  if (!over) return nearest;
  const offCentre = (top: number): number => Math.abs((top + nearest.box[3]) / 2 - middle);
  return offCentre(over.box[1]) < offCentre(nearest.box[1]) ? over : nearest;
}

/** Gives each switch the words beside it. Where several share a row, all take theirs from the same side. */
export function labelOfSwitch(
  toggle: Box,
  toggles: readonly Box[],
  blocks: readonly Block[],
): Block | undefined {
  const inRow = blocks.filter(({ box, lineHeight }) => overlapDown(box, toggle) > -0.3 * lineHeight);
  const nearestOn = (side: -1 | 1, to: Box): Block | undefined =>
    cheapest(inRow, ({ box }) => {
      const gap = side < 0 ? to[0] - box[2] : box[0] - to[2];
      const between = ([x]: Box): boolean => (x - to[0]) * side > 0 && (box[0] - x) * side > 0;
      const offRow = Math.max(0, heightOf(to) / 2 - overlapDown(box, to));
      return gap > -widthOf(to) / 2 && !neighbours.some(between) ? gap + 4 * offRow : Infinity;
    });
  const neighbours = toggles.filter((box) => overlapDown(box, toggle) > heightOf(toggle) / 2);
  const distance = (side: -1 | 1): number =>
    neighbours.reduce((sum, each) => {
      const label = nearestOn(side, each);
      return sum + (label ? Math.max(0, -overlapAcross(label.box, each)) : 1e6);
    }, 0);
  const nearest = nearestOn(distance(1) <= distance(-1) ? 1 : -1, toggle);
  return nearest && titleOf(nearest, toggle, blocks);
}
