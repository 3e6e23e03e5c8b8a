import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Labels, LineLabel, ShapeLabel } from '../../datagen/vision/labels.js';
import type { Box } from '../../src/actions/action.js';
import { cheapest, holdsMiddle, shareInside } from '../../src/vision/boxes.js';
import type { Element, Reading } from '../../src/vision/element.js';
import type { Tally } from './tally.js';

// Scores what was read from screens that a browser rendered against their DOM.

export interface RenderedScreen extends Labels {
  readonly image: string;
  readonly script: string;
}

const SCRIPTS = {
  Korean: /\p{Script=Hangul}/u,
  Japanese: /[\p{Script=Hiragana}\p{Script=Katakana}]/u,
  Chinese: /\p{Script=Han}/u,
  Arabic: /\p{Script=Arabic}/u,
  Cyrillic: /\p{Script=Cyrillic}/u,
  Greek: /\p{Script=Greek}/u,
  'a script that it lacks': /[^\p{Script=Latin}\P{L}]/u,
};
const CONTROLS = ['button', 'field', 'switch', 'slider', 'spinner'];
const SLIDER_TOLERANCE = 0.05;

export async function renderedScreens(folder: string): Promise<RenderedScreen[]> {
  const names = (await readdir(folder)).filter((name) => name.endsWith('.json'));
  return await Promise.all(
    names.map(async (name) => ({
      ...(JSON.parse(await readFile(join(folder, name), 'utf8')) as RenderedScreen),
      image: join(folder, name.replace(/json$/, 'png')),
    })),
  );
}

function scriptOf(text: string, screen: RenderedScreen): string {
  const [script = 'Latin'] = Object.entries(SCRIPTS).find(([, letters]) => letters.test(text)) ?? [];
  return script === 'Chinese' && screen.script === 'Japanese' ? 'Japanese' : script;
}

/** Three full stops are drawn as an ellipsis is. */
const asDrawn = (text: string): string => text.normalize('NFC').replaceAll('...', '…').replace(/\s+/g, ' ');
const numbersOf = (text: string): string[] => text.match(/\p{Nd}+/gu) ?? [];

const sameness = (a: Box, b: Box): number => shareInside(a, b) * shareInside(b, a);

function scoreLine(line: LineLabel, screen: RenderedScreen, { lines }: Reading, tally: Tally): void {
  const found = cheapest(lines, ({ box }) =>
    sameness(box, line.box) > 0.2 ? -sameness(box, line.box) : Infinity,
  );
  const script = scriptOf(line.text, screen);
  const miss = `${screen.image} ${JSON.stringify([line.text, found?.unread ? 'UNREAD' : found?.text, found?.confidence, line.box])}`;
  if (script === 'a script that it lacks')
    return tally.add(`lines not guessed, in ${script}`, !found?.text, miss);
  const exact = found?.text === asDrawn(line.text);
  tally.add(`exact lines, ${script}`, exact, miss);
  if (!found || found.unread) return;
  if (found.confidence >= 0.9) tally.add('exact lines, of those with a confidence of 0.9', exact);
  const digits = numbersOf(found.text).join(' ');
  for (const number of numbersOf(line.text))
    tally.add('numbers with every digit right', numbersOf(digits).includes(number), miss);
}

/** A library may draw a label in capitals, and may wrap it. */
const folded = (text: string): string => asDrawn(text).toUpperCase().replaceAll(' ', '');

function faultOf(shape: ShapeLabel, found: Element | undefined): string | undefined {
  if (!found) return 'kind';
  if (folded(found.text) !== folded(shape.text ?? '')) return 'label';
  const { value } = shape;
  if (typeof value === 'string' && asDrawn(value) !== found.value) return 'value';
  if (typeof value === 'number' && Math.abs(value - Number(found.value)) > SLIDER_TOLERANCE) return 'value';
  return (['checked', 'focused', 'enabled'] as const).find((state) => shape[state] !== found[state]);
}

export function scoreRendered(screen: RenderedScreen, reading: Reading, tally: Tally): void {
  const lines = screen.lines.filter(({ cut, text }) => !cut && text);
  for (const line of lines) scoreLine(line, screen, reading, tally);

  const isCovered = (box: Box): boolean => screen.panel !== undefined && !holdsMiddle(screen.panel, box);
  for (const { kind, box, covered = false } of reading.elements)
    if (kind !== 'keyboard') tally.add('covered', covered === isCovered(box), `${screen.image} ${covered}`);
  tally.add(
    'keyboard',
    !!screen.keyboard === reading.elements.some(({ kind }) => kind === 'keyboard'),
    screen.image,
  );

  for (const { kind, box, covered } of reading.elements) {
    if (covered || !CONTROLS.includes(kind)) continue;
    const isReal = screen.shapes.some(
      (shape) => shape.kind === kind && (holdsMiddle(shape.box, box) || holdsMiddle(box, shape.box)),
    );
    tally.add('reported controls that are real', isReal, `${kind} ${screen.image} ${JSON.stringify(box)}`);
  }

  const shown = folded(lines.map(({ text }) => text).join(''));
  for (const shape of screen.shapes) {
    if (shape.cut || shape.kind === 'thumb' || isCovered(shape.box)) continue;
    const near = (box: Box): boolean =>
      holdsMiddle(shape.box, box) || (holdsMiddle(box, shape.box) && shape.kind !== 'image');
    const found = reading.elements.find(({ kind, box }) => kind === shape.kind && near(box));
    if (shape.kind === 'icon' || shape.kind === 'image') {
      const inButton = screen.shapes.some(
        ({ kind, box }) => kind === 'button' && holdsMiddle(box, shape.box),
      );
      if (!inButton)
        tally.add(`${shape.kind}s found`, !!found, `${screen.image} ${JSON.stringify(shape.box)}`);
      continue;
    }
    const words = [shape.text, shape.value].filter((each) => typeof each === 'string');
    if (screen.script === 'Unknown' || !words.every((each) => shown.includes(folded(each)))) continue;
    const fault = faultOf(shape, found);
    tally.add('controls', !fault, `${shape.kind} ${fault} ${screen.image} ${JSON.stringify([shape, found])}`);
    tally.add(`controls, ${shape.kind}`, !fault);
    tally.add('controls of the right kind', fault !== 'kind');
  }
}
