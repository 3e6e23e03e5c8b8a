import { distance } from 'fastest-levenshtein';
import { isInside, type Box } from '../../actions/action.js';
import { centreOf, toPixel } from '../../actions/geometry.js';
import { textsOf, type UiNode, type UiWindow } from '../../device/ui-tree.js';
import { contentWindows } from '../../device/visible-text.js';
import { boxAround } from '../../screen/hide.js';
import type { Screen, Size } from '../../screen/screen.js';
import { overlapAcross, overlapDown } from '../../vision/boxes.js';
import type { Reading } from '../../vision/element.js';
import { plain } from '../words.js';
import { sightOfReading } from './from-reading.js';

/** A text with no more than this share of its letters changed is the tree's own, misread. */
const MISREAD_SHARE = 1 / 3;

const wordsOf = (node: UiNode): string[] =>
  [...textsOf([node]), ...(node.hint ? [node.hint] : [])].map(plain);

/** A text that does not fit ends in dots. */
const isPartOf = (whole: string, text: string): boolean => whole.includes(plain(text).replace(/\.+$/, ''));

/** The views whose words a line is a reading of. They lie under it, since a toast may say nearly the same. */
export function viewsReadAs(
  { text, box }: { text: string; box: Box },
  nodes: readonly UiNode[],
  size: Size,
): UiNode[] {
  const isRead = (own: string): boolean =>
    isPartOf(own, text) || distance(own, plain(text)) <= Math.ceil(MISREAD_SHARE * own.length);
  return nodes.filter((node) => {
    const place = boxAround(node.bounds, size);
    return overlapAcross(place, box) > 0 && overlapDown(place, box) > 0 && wordsOf(node).some(isRead);
  });
}

/** The texts that are drawn and that no window lists. Android lists no toast, since a toast takes no touches. */
export function unlistedTexts(reading: Reading, screen: Screen, windows: readonly UiWindow[]): string[] {
  const content = contentWindows(windows);
  const bars = windows.filter((window) => !content.includes(window));
  const nodes = windows.flatMap((window) => window.nodes);
  const all = nodes.flatMap(wordsOf).join(' ');
  const isListed = (text: string, box: Box): boolean =>
    isPartOf(all, text) || viewsReadAs({ text, box }, nodes, screen).length > 0;

  return sightOfReading(reading, screen).things.flatMap(({ kind, names: [text], box }) => {
    const middle = toPixel(centreOf(box), screen);
    const isIn = ({ nodes: [root], bounds = root!.bounds }: UiWindow): boolean => isInside(middle, bounds);
    // Outside every window lies the page behind a dialog.
    const counts = content.some(isIn) && !bars.some(isIn);
    return text && (kind === 'text' || kind === 'button') && counts && !isListed(text, box) ? [text] : [];
  });
}
