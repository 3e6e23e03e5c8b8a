import { isInside, isTouch, type Point } from '../../../src/actions/action.js';
import { centreOf } from '../../../src/actions/geometry.js';
import { formatAction } from '../../../src/actions/text.js';
import type { Readings } from '../../../src/agent/readings.js';
import { loadScreen, readEpisode } from '../../../src/episode/read.js';
import { describeElement, type Element } from '../../../src/vision/element.js';

function describeAt(point: Point, elements: readonly Element[]): string {
  const distance = ({ box }: Element) =>
    Math.hypot(centreOf(box).x - point.x, 2 * (centreOf(box).y - point.y));
  const nearestFirst = elements.toSorted((a, b) => distance(a) - distance(b));
  const under = nearestFirst.find(({ box }) => isInside(point, box));
  if (under) return `on ${describeElement(under)}`;
  return nearestFirst[0] ? `near ${describeElement(nearestFirst[0])}` : 'on nothing';
}

/** Each step of an episode with what it touched, and then what the reader finds on the last screen. */
export async function describeEpisode(folder: string, readings: Readings): Promise<string[]> {
  const episode = await readEpisode(folder);
  const elementsOf = async (screenshot) =>
    (screenshot && (await readings.of(await loadScreen(episode, screenshot)))?.elements) ?? [];
  const lines: string[] = [];
  for (const [at, { action, screen, changed }] of episode.steps.entries()) {
    const target = isTouch(action) ? ` ${describeAt(action, await elementsOf(screen))}` : '';
    lines.push(`${at + 1}. ${formatAction(action)}${target}${changed === false ? ' (no change)' : ''}`);
  }
  const last = await elementsOf(episode.end?.screen ?? episode.steps.at(-1)?.screen);
  const placed = (element: Element) =>
    `${describeElement(element)} @${Object.values(centreOf(element.box)).map((share) => share.toFixed(2))}`;
  return [...lines, `last screen: ${last.map(placed).join(' | ')}`];
}
