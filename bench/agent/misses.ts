import { relative } from 'node:path';
import { isInside, isTouch } from '../../src/actions/action.js';
import { centreOf } from '../../src/actions/geometry.js';
import { formatAction } from '../../src/actions/text.js';
import { describeElement, type Element } from '../../src/vision/element.js';
import type { ScreenReader } from '../../src/vision/screen-reader.js';
import { type Result, withScreens } from './score.js';

const listed = (elements: readonly Element[]): string =>
  elements.map(describeElement).join(', ') || 'nothing that was read';

function describeMiss(miss: Result, elements: readonly Element[]): string {
  const { kind, goal, image, action, confidence, answer, boxes = [] } = miss;
  const touched = isTouch(action) ? ` on ${listed(elements.filter(({ box }) => isInside(action, box)))}` : '';
  const wanted = elements.filter(({ box }) => boxes.some((each) => isInside(centreOf(box), each)));
  return [
    `${kind}: ${goal}`,
    relative('.', image),
    `did ${formatAction(action)}${touched}${confidence === undefined ? '' : `, confidence ${confidence.toFixed(2)}`}`,
    `wanted ${answer ?? listed(wanted)}`,
  ].join(' | ');
}

/** A line for each miss, with what the reader finds at the tapped point and in the right boxes. */
export async function* describeMisses(
  results: readonly Result[],
  reader: ScreenReader,
): AsyncGenerator<string> {
  let last: { image: string; elements: Element[] } | undefined;
  for await (const [miss, screen] of withScreens(results.filter(({ right }) => !right))) {
    if (last?.image !== miss.image) last = { image: miss.image, ...(await reader.read(screen)) };
    yield describeMiss(miss, last.elements);
  }
}
