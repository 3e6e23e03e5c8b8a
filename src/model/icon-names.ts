import { IshiftError } from '../errors.js';
import type { Screen } from '../screen/screen.js';
import type { Element } from '../vision/element.js';
import type { Model } from './model.js';

/** The same elements, with a `name` for each icon. */
export async function withIconNames(
  elements: readonly Element[],
  screen: Screen,
  model: Model,
  signal?: AbortSignal,
): Promise<Element[]> {
  const icons = elements.filter(({ kind }) => kind === 'icon');
  const boxes = icons.map(({ box }) => box);
  const names = await model.nameIcons?.(screen, boxes, signal);
  if (!names) {
    const remedy = 'Only ishift-mini does: ishift model use ishift-mini';
    throw new IshiftError('usage/cannot-name-icons', `${model.info.name} does not name icons.`, remedy);
  }
  return elements.map((element) => {
    const name = names[icons.indexOf(element)];
    return name ? { ...element, name } : element;
  });
}
