import { familiarAppName } from '../content/apps.js';
import { usualIcon } from '../content/icons.js';
import { BUTTONS, JOINERS, label, objectName, word } from '../content/words.js';
import type { Truth, Target } from '../draw/scene.js';
import type { Random } from '../random.js';

const plain = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\w\s&+=#*@%$/]/g, '')
    .trim();

/** Everything with that name. */
export function namesakes({ targets }: Truth, name: string): Target[] {
  return targets.filter(({ names }) => names.some((other) => plain(other) === plain(name)));
}

/** What a name means first: a label before an icon that is also called so, and the page's title last. */
export function meantBy(scene: Truth, name: string): Target[] {
  const rank = ({ role }: Target): number => (role === 'title' ? 2 : role === 'icon' ? 1 : 0);
  const all = namesakes(scene, name);
  return all.filter((target) => rank(target) === Math.min(...all.map(rank)));
}

/** Whether a name such as "add *" covers `wanted`. It covers "add alarm", but not "add to cart". */
function covers(pattern: string, wanted: string): boolean {
  const [before, after] = pattern.split('*');
  if (!before && !after) return false;
  if (after === undefined || !wanted.startsWith(before!) || !wanted.endsWith(after)) return false;
  const words = wanted.slice(before!.length, wanted.length - after.length).split(' ');
  return words.length <= 2 && !JOINERS.includes(words[0]!);
}

export function isAbsent({ drawnNames }: Truth, name: string): boolean {
  const wanted = plain(name);
  const forms = [wanted, `${wanted}s`, wanted.replace(/s$/, '')];
  return (
    wanted !== '' &&
    ![...drawnNames].map(plain).some((drawn) => forms.includes(drawn) || covers(drawn, wanted))
  );
}

/** A target's label, or less often one of its other names. */
export function nameOf(random: Random, { role, names }: Target): string {
  return role === 'app' && random.chance(0.85) ? names[0]! : random.pick(names);
}

/** A name that is easily taken for one on the screen. */
export function nearMiss(random: Random, { targets }: Truth): string {
  const labels = targets.filter(({ role }) => role !== 'icon').map(({ names }) => names[0]!);
  if (labels.length === 0) return label(random);
  const name = random.pick(labels);
  const words = name.split(' ');
  const at = random.integer(0, words.length - 1);
  if (/\d/.test(name) && random.chance(0.6)) return name.replace(/\d(?=\D*$)/, `${random.integer(0, 9)}`);
  return random.pick([
    words.with(at, word(random)).join(' '),
    words.with(at, word(random)).join(' '),
    `${name} ${word(random)}`,
    `${word(random)} ${name}`,
    words.slice(1).join(' '),
    `${words[0]} ${random.pick(labels).split(' ').at(-1)}`,
    words.with(at, `${words[at]!.slice(0, 3)}${word(random).slice(-3)}`).join(' '),
  ]);
}

/** A name that someone might ask for on any screen. */
export function plausibleName(random: Random, { page }: Truth): string {
  return random.weighted<() => string>([
    [3, () => label(random)],
    [1, () => random.pick(BUTTONS)],
    [4, () => random.pick(usualIcon(random).names)],
    [0.7, () => `${usualIcon(random).names[0]} ${objectName(random)}`],
    [0.4, () => `${random.pick(BUTTONS)} ${random.pick(JOINERS)} ${objectName(random)}`],
    [page === 'app' ? 1.2 : 9, () => familiarAppName(random)],
  ])();
}
