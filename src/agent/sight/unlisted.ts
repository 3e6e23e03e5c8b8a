import { distance } from 'fastest-levenshtein';
import { isInside } from '../../actions/action.js';
import { centreOf, toPixel } from '../../actions/geometry.js';
import { textsOf, type UiWindow } from '../../device/ui-tree.js';
import { contentWindows } from '../../device/visible-text.js';
import type { Screen } from '../../screen/screen.js';
import type { Reading } from '../../vision/element.js';
import { plain } from '../words.js';
import { sightOfReading } from './from-reading.js';

/** A text with no more than this share of its letters changed is the tree's own, misread. */
const MISREAD_SHARE = 1 / 3;

/** The texts that are drawn and that no window lists. Android lists no toast, since a toast takes no touches. */
export function unlistedTexts(reading: Reading, screen: Screen, windows: readonly UiWindow[]): string[] {
  const content = contentWindows(windows);
  const bars = windows.filter((window) => !content.includes(window));
  const nodes = windows.flatMap((window) => window.nodes);
  const listed = [...textsOf(nodes), ...nodes.flatMap(({ hint }) => hint ?? [])].map(plain);
  const all = listed.join(' ');
  const isListed = (text: string): boolean =>
    all.includes(text.replace(/\.+$/, '')) ||
    listed.some((other) => distance(other, text) <= Math.ceil(MISREAD_SHARE * other.length));

  return sightOfReading(reading, screen).things.flatMap(({ kind, names: [text], box }) => {
    const middle = toPixel(centreOf(box), screen);
    const isIn = ({ nodes: [root], bounds = root!.bounds }: UiWindow): boolean => isInside(middle, bounds);
    // Outside every window lies the page behind a dialog.
    const counts = content.some(isIn) && !bars.some(isIn);
    return text && (kind === 'text' || kind === 'button') && counts && !isListed(plain(text)) ? [text] : [];
  });
}
