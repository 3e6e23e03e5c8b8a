import type { LabelledScreen, LabelledStep } from '../../src/model/examples.js';
import { familiarAppName } from '../content/apps.js';
import { FIELDS, label, personName, phrase, value, word } from '../content/words.js';
import type { Scene, Target } from '../draw/scene.js';
import type { Random } from '../random.js';
import { historyFor } from './histories.js';
import { ACTS, goalOf, type Intent } from './intents.js';
import { isAbsent, nameOf, nearMiss, plausibleName } from './names.js';
import { rightStep } from './oracle.js';
import { searchesOf } from './searches.js';

const STEPS_PER_SCREEN = 48;

const UNUSUAL = [
  '你好世界',
  'مرحبا بالعالم',
  'café 👍',
  'Größe',
  "it's 100% sure",
  '-007',
  'a&b; c|d',
  'привет',
  'https://example.com/a?b=1',
];

function textToType(random: Random): string {
  return random.weighted<() => string>([
    [5, () => value(random)],
    [2, () => phrase(random, random.integer(1, 7))],
    [1, () => word(random)],
    [1.5, () => `\${${random.pick(['password', 'pin', `${word(random)}_${word(random)}`]).toUpperCase()}}`],
    [1, () => random.pick(UNUSUAL)],
  ])();
}

/** The intents to sample for a scene. Each weighs more if the scene has what it needs. */
function intentsFor(random: Random, scene: Scene): [weight: number, () => Intent][] {
  const { page, targets } = scene;
  const switches = targets.filter(({ toggle }) => toggle);
  const withRole = (wanted: string): Target[] => targets.filter(({ role }) => role === wanted);
  const [fields, titles] = [withRole('field'), withRole('title')];
  const onLauncher = page !== 'app' && page !== 'loading';
  const absent = (): string => (random.chance(0.3) ? nearMiss(random, scene) : plausibleName(random, scene));
  const name = (among: readonly Target[], chance: number, otherwise = absent): string =>
    among.length > 0 && random.chance(chance) ? nameOf(random, random.pick(among)) : otherwise();
  const app = (): string => (random.chance(0.75) ? familiarAppName(random) : label(random, 2));
  return [
    [onLauncher ? 70 : 0, () => ({ skill: 'open', name: name(withRole('app'), 0.45, app) })],
    [
      onLauncher ? 0 : 18,
      () => ({ skill: 'open', name: name(titles, 0.15, () => name(targets, 0.25, app)) }),
    ],
    [24, () => ({ skill: 'tap', name: name(targets, 0.6) })],
    [6, () => ({ skill: 'hold', name: name(targets, 0.65) })],
    [3, () => ({ skill: 'reveal', name: name(targets, 0.5) })],
    [3, () => ({ skill: 'await', name: name(targets, 0.5) })],
    [
      switches.length > 0 ? 70 : 5,
      () => ({
        skill: random.pick(['turn on', 'turn on', 'turn on', 'turn off', 'turn off', 'turn off', 'toggle']),
        name: name(switches, 0.85, () => name(targets, 0.25)),
      }),
    ],
    [
      fields.length > 0 ? 50 : 8,
      () => ({
        skill: 'fill',
        name: name(fields, 0.8, () => random.pick([...FIELDS, label(random, 2)])),
        text: textToType(random),
      }),
    ],
    [
      withRole('search').length > 0 ? 16 : 3,
      () => ({ skill: 'search', name: random.chance(0.8) ? 'search' : 'look up', text: textToType(random) }),
    ],
    [5, () => ({ skill: 'type', text: textToType(random) })],
    [12, () => ({ skill: 'act', action: random.pick([...ACTS.keys(), ...[...ACTS.keys()].slice(0, 2)]) })],
    [2, () => ({ skill: 'scroll to the end', direction: random.pick(['up', 'down']) })],
    [page === 'loading' ? 14 : 2, () => ({ skill: 'wait out' })],
    [3, () => ({ skill: 'beyond it' })],
  ];
}

function someStep(random: Random, scene: Scene): LabelledStep | undefined {
  const intent = random.weighted(intentsFor(random, scene))();
  const goal = goalOf(random, intent, random.pick([label(random), personName(random)]));
  const step = rightStep(scene, intent, goal, historyFor(random, intent, scene.page));
  // The pointer still looks for some words of a goal that names nothing. What it finds must not matter.
  if (intent.name === undefined) return { ...step, sight: random.chance(0.3) ? 'seen' : 'absent' };
  return step.sight !== 'absent' || isAbsent(scene, intent.name) ? step : undefined;
}

/** Labels a scene, adding sampled steps to any `steps` that are given. */
export function labelled(random: Random, scene: Scene, steps: LabelledStep[] = []): LabelledScreen {
  const { screen, page, lines, marks } = scene;
  const missed = steps.flatMap(({ target }) => target ?? []);
  while (steps.length < STEPS_PER_SCREEN) {
    const step = someStep(random, scene);
    if (step) steps.push(step);
  }
  return { screen, steps, facts: { page, lines, marks, searches: searchesOf(random, scene, missed) } };
}
