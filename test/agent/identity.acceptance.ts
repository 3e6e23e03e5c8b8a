import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { isInside, type Box } from '../../src/actions/action.js';
import { centreOf } from '../../src/actions/geometry.js';
import { Readings } from '../../src/agent/readings.js';
import { decodeImage } from '../../src/screen/image.js';
import { asJpeg, rescaled, shifted } from '../support/distort.js';
import { findTap } from '../support/matching.js';
import { lacksRealData, REAL_DATA } from '../support/needs.js';

const APP = join(REAL_DATA, 'contacts-app');

/** In the phone's own pixels; the stored images are smaller. */
const SHIFT = 150;

type Node = Record<string, never> & { children?: Node[] };

const filesIn = (folder: string, suffix: string) =>
  readdirSync(join(APP, folder))
    .filter((name) => name.endsWith(suffix))
    .map((name) => readFileSync(join(APP, folder, name), 'utf8'));

const flatten = (node: Node): Node[] => [node, ...(node.children ?? []).flatMap(flatten)];

async function loadScreens() {
  const screens = [];
  for (const text of filesIn('screens', '.json')) {
    const { waypointId: id, screenshotFile, deviceWidth, deviceHeight, viewHierarchy } = JSON.parse(text);
    const screen = await decodeImage(join(APP, 'screens', screenshotFile), id);
    const boxOf = (test: (node: Node) => boolean): Box | undefined => {
      const node = flatten(viewHierarchy).find((each) => test(each) && (each.y2 ?? 0) > (each.y1 ?? 0));
      const { x1 = 0, y1 = 0, x2 = 0, y2 = 0 } = node ?? {};
      return node && [x1 / deviceWidth, y1 / deviceHeight, x2 / deviceWidth, y2 / deviceHeight];
    };
    screens.push({
      id,
      screen,
      boxOf,
      shift: Math.round((SHIFT * screen.width) / deviceWidth),
    });
  }
  return screens;
}

/** The transitions whose first action is a tap, each with the test for its target. */
function loadTaps() {
  return filesIn('transitions', '.yaml').flatMap((text) => {
    const { id, shortcut, tools } = parse(text);
    const label = tools[0].tapOnElementWithText?.text;
    const selector = tools[0].tapOnElementBySelector?.nodeSelector.androidAccessibility;
    if (!label && !selector) return [];
    const [field, pattern] = label
      ? ['text', label]
      : selector.resourceIdRegex
        ? ['resourceId', selector.resourceIdRegex]
        : ['accessibilityText', selector.contentDescriptionRegex];
    return [
      {
        id,
        from: shortcut.from,
        isTarget: (node: Node) => new RegExp(`^${pattern}$`).test(node[field] ?? ''),
      },
    ];
  });
}

it.skipIf(lacksRealData())('knows real targets again, and refuses the screens that lack them', async () => {
  const [screens, readings] = [await loadScreens(), new Readings()];
  onTestFinished(() => readings.close());
  const right: Record<string, boolean[]> = {};
  const wrong: boolean[] = [];
  let targets = 0;
  for (const { id, from, isTarget } of loadTaps()) {
    const source = screens.find((screen) => screen.id === from);
    const box = source?.boxOf(isTarget);
    if (!source || !box) {
      console.log(`${id}: its target is not on its screen.`);
      continue;
    }
    targets++;
    const { screen, shift } = source;
    const point = centreOf(box);
    // Towards the middle, so that the target stays on the screen.
    const [dx, dy] = [point.x > 0.5 ? -shift : shift, point.y > 0.5 ? -shift : shift];
    const variants = [
      ['halved', await rescaled(screen, 0.5), 0, 0],
      ['three quarters', await rescaled(screen, 0.75), 0, 0],
      ['enlarged', await rescaled(screen, 1.5), 0, 0],
      ['JPEG 70', await asJpeg(screen, 70), 0, 0],
      ['shifted up or down', shifted(screen, { x: 0, y: dy }), 0, dy],
      ['shifted sideways', shifted(screen, { x: dx, y: 0 }), dx, 0],
    ] as const;
    for (const [name, variant, x, y] of variants) {
      const found = await findTap(readings, screen, point, variant);
      const hit =
        typeof found !== 'string' &&
        isInside({ x: found.x - x / screen.width, y: found.y - y / screen.height }, box);
      (right[name] ??= []).push(hit);
      if (!hit) console.log(`${id}: missed, ${name}: ${JSON.stringify(found)}`);
    }
    for (const other of screens.filter(({ boxOf }) => !boxOf(isTarget))) {
      wrong.push(typeof (await findTap(readings, screen, point, other.screen)) !== 'string');
      if (wrong.at(-1)) console.log(`${id}: accepted on ${other.id}.`);
    }
  }

  const count = (results: boolean[]) => `${results.filter(Boolean).length}/${results.length}`;
  const share = (results: boolean[]) => results.filter(Boolean).length / results.length;
  const all = Object.values(right).flat();
  const byVariant = Object.entries(right).map(([name, results]) => `${name} ${count(results)}`);
  console.log(
    `${targets} targets. Right screens: ${count(all)} (${byVariant.join(', ')}). Wrong: ${count(wrong)}.`,
  );
  expect(targets).toBeGreaterThanOrEqual(30);
  expect([share(all), share(wrong)]).toEqual([1, 0]);
});
