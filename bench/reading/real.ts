import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Box } from '../../src/actions/action.js';
import { holdsMiddle, inReadingOrder, shareInside, widthOf } from '../../src/vision/boxes.js';
import type { Element } from '../../src/vision/element.js';
import type { Tally } from './tally.js';

// Scores what was read from real screens against their accessibility trees.

interface TreeNode {
  readonly box: Box;
  readonly text: string;
  readonly desc: string;
  readonly class: string;
  readonly clickable: boolean;
  readonly editable: boolean;
  readonly checked: boolean | null;
}

export interface RealScreen {
  readonly image: string;
  readonly elements: readonly TreeNode[];
}

export type Writing = Pick<Element, 'text' | 'box' | 'value'>;

const LONGEST_SHORT_TEXT = 40;
/** As a share of the screen's width. A wider view is a row or a picture. */
const WIDEST_ICON = 0.2;

export async function realScreens(folder: string): Promise<RealScreen[]> {
  const lines = (await readFile(join(folder, 'screens.jsonl'), 'utf8')).trim().split('\n');
  return lines
    .map((line) => JSON.parse(line) as RealScreen)
    .map((each) => ({ ...each, image: join(folder, each.image) }));
}

const lettersOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** One scorer for ishift and for its peer. */
export function scoreTexts({ image, elements }: RealScreen, read: readonly Writing[], tally: Tally): void {
  for (const { text, box } of elements) {
    if (text.length > LONGEST_SHORT_TEXT || !lettersOf(text)) continue;
    const there = read.filter(
      (each) => Math.max(shareInside(each.box, box), shareInside(box, each.box)) > 0.3,
    );
    const found = inReadingOrder(there)
      .map(({ text, value }) => `${text} ${typeof value === 'string' ? value : ''}`)
      .join(' ');
    const right = lettersOf(found).includes(lettersOf(text));
    tally.add('short texts', right, `${image} ${JSON.stringify([text, found, box])}`);
    tally.add(
      /^[\p{Script=Latin}\p{N}]*$/u.test(lettersOf(text))
        ? 'short texts, Latin'
        : 'short texts, other scripts',
      right,
    );
  }
}

function kindsFor(node: TreeNode): Element['kind'][] {
  if (node.editable) return ['field'];
  if (node.checked !== null) return ['switch'];
  const isPicture = node.class.startsWith('Image') || node.desc !== '';
  return node.clickable && !node.text && isPicture && widthOf(node.box) < WIDEST_ICON
    ? ['icon', 'image']
    : [];
}

export function scoreControls({ image, elements }: RealScreen, read: readonly Element[], tally: Tally): void {
  for (const node of elements) {
    const kinds = kindsFor(node);
    if (kinds.length === 0) continue;
    const there = read.filter(({ box }) => holdsMiddle(node.box, box) || holdsMiddle(box, node.box));
    const found = there.find(({ kind }) => kinds.includes(kind));
    tally.add(
      'controls',
      !!found,
      `${image} ${JSON.stringify([kinds[0], node.class, node.box, there.map(({ kind }) => kind)])}`,
    );
    tally.add(`controls, ${kinds[0]}`, !!found);
    if (found?.kind === 'switch')
      tally.add('state of a switch that was found', found.checked === node.checked);
  }
}
