import type { Search } from '../../src/model/screen-facts.js';
import type { Truth } from '../draw/scene.js';
import type { Random } from '../random.js';
import { isAbsent, meantBy, namesakes, nearMiss, plausibleName } from './names.js';

/** The first words of a label are a fair guess at it, and no more. */
const PART_OF_A_LABEL = 0.25;
const OTHER_NUMBER = 0.8;

function searchFor(scene: Truth, name: string): Search {
  const [boxes, spared] = [meantBy, namesakes].map((find) => find(scene, name).map(({ box }) => box));
  return { name, boxes: boxes!, spared };
}

/** Names that are not quite a label's own. */
function looseSearches(random: Random, scene: Truth, name: string): Search[] {
  const words = name.split(' ');
  const exact = searchFor(scene, name);
  const start = words.slice(0, random.integer(1, words.length - 1)).join(' ');
  const other = name.endsWith('s') ? name.slice(0, -1) : `${name}s`;
  return [
    ...(words.length > 1 && random.chance(0.25) && isAbsent(scene, start)
      ? [{ ...exact, name: start, likelihood: PART_OF_A_LABEL }]
      : []),
    ...(name.length > 5 && random.chance(0.03) ? [{ ...exact, name: other, likelihood: OTHER_NUMBER }] : []),
    ...(name.includes(' & ') && random.chance(0.5) ? [{ ...exact, name: name.replace('&', 'and') }] : []),
  ];
}

/** Every name on the screen, about as many that are not, and any that the model has `missed`. */
export function searchesOf(random: Random, scene: Truth, missed: readonly string[]): Search[] {
  const names = scene.targets.flatMap(({ role, names }) =>
    role === 'icon'
      ? random.shuffled(names).slice(0, 3)
      : names[0]!.length > 1 || random.chance(0.3)
        ? names
        : [],
  );
  const labels = scene.targets.filter(({ role }) => role !== 'icon').map(({ names }) => names[0]!);
  const some = (count: number, make: typeof nearMiss): string[] =>
    Array.from({ length: count }, () => make(random, scene));
  const absent = [
    ...[...some(labels.length * 0.6, nearMiss), ...some(15 + names.length / 2, plausibleName)].filter(
      (name) => isAbsent(scene, name),
    ),
    ...scene.dimmedNames.slice(0, 10).filter((name) => namesakes(scene, name).length === 0),
  ];
  return [
    ...[...new Set([...names, ...absent]), ...missed].map((name) => searchFor(scene, name)),
    ...labels.flatMap((name) => looseSearches(random, scene, name)),
  ];
}
