import { areaOf, type Bounds, isField, textsOf, type UiNode, type UiWindow } from './ui-tree.js';

// Decides which views of a UI dump a person can see.

/** A clickable view that fills this share of its window may be a dialog's scrim. */
const SCRIM_SHARE = 2 / 3;

/** The status and navigation bars are at least this many times as long as they are thick. */
const BAR_RATIO = 5;
const BAR_PACKAGE = /^com\.android\.systemui$|launcher/;

const overlap = (a: Bounds, b: Bounds): Bounds => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.min(a[3], b[3]),
];

const covers = (cover: Bounds, box: Bounds): boolean => areaOf(overlap(cover, box)) === areaOf(box);

/** Appium gives no window types. `inputArea` is in the layout that Android gives every keyboard. */
export const isKeyboard = ({ type, nodes }: UiWindow): boolean =>
  type === 'TYPE_INPUT_METHOD' || nodes.some(({ id }) => id === 'android:id/inputArea');

function isSystemBar({ type, nodes: [root], bounds = root!.bounds }: UiWindow): boolean {
  const sides = [bounds[2] - bounds[0], bounds[3] - bounds[1]];
  const isSystem = type ? type === 'TYPE_SYSTEM' : BAR_PACKAGE.test(root!.packageName);
  return isSystem && Math.max(...sides) > BAR_RATIO * Math.min(...sides);
}

/** A window's views, each cut to the part that is inside the window and inside any list that holds it. */
function clipped({ nodes }: UiWindow): UiNode[] {
  const clips: Bounds[] = [overlap(nodes[0]!.bounds, [0, 0, Infinity, Infinity])];
  return nodes.map((node) => {
    const bounds = overlap(node.bounds, clips[node.depth]!);
    clips[node.depth + 1] = node.scrollable ? bounds : clips[node.depth]!;
    return { ...node, bounds };
  });
}

/**
 * Leaves out what is behind a dialog in the same window, as on a web page. That is a view of the class Dialog,
 * or a scrim with some text in front. Either hides the views under it that come before it, except its ancestors.
 */
function inFront(nodes: readonly UiNode[]): UiNode[] {
  const leastScrim = SCRIM_SHARE * areaOf(nodes[0]!.bounds);
  const lastText = nodes.findLastIndex((node) => node.text !== '' && areaOf(node.bounds) > 0);
  const hidden = new Set<UiNode>();
  nodes.forEach((node, at) => {
    const isScrim =
      node.clickable &&
      !node.scrollable &&
      !isField(node) &&
      areaOf(node.bounds) >= leastScrim &&
      at < lastText;
    if (!node.displayed || !(isScrim || node.className === 'android.app.Dialog')) return;
    let { depth } = node;
    for (const earlier of nodes.slice(0, at).reverse()) {
      if (earlier.depth < depth) depth = earlier.depth;
      else if (covers(node.bounds, earlier.bounds)) hidden.add(earlier);
    }
  });
  return nodes.filter((node) => !hidden.has(node));
}

function visibleIn(window: UiWindow, all: readonly UiWindow[]): UiNode[] {
  // Appium adds a toast as a root view that has no place on the screen.
  if (window.nodes[0]!.className === 'android.widget.Toast') return [...window.nodes];
  const above = all.filter(({ layer = 0 }) => layer > (window.layer ?? 0));
  // A pop-up takes no focus, and a dialog or a menu does. Android itself leaves out most windows behind those.
  if (above.some(({ focused, bounds }) => focused && areaOf(overlap(bounds!, window.bounds!)) > 0)) return [];
  const opaque = above.filter((other) => other.type === 'TYPE_APPLICATION' || isKeyboard(other));
  return inFront(clipped(window)).filter(
    ({ displayed, bounds }) =>
      displayed && areaOf(bounds) > 0 && !opaque.some((other) => covers(other.bounds!, bounds)),
  );
}

/** All but the keyboard and the system bars, which show "Done", "Back" and "Battery" whatever the app does. */
export function contentWindows(windows: readonly UiWindow[]): UiWindow[] {
  return windows.filter((window) => !isKeyboard(window) && !isSystemBar(window));
}

/** The views that are on the screen, and not behind a dialog. */
export function visibleNodesOf(windows: readonly UiWindow[]): UiNode[] {
  return contentWindows(windows).flatMap((window) => visibleIn(window, windows));
}

export const visibleTextsOf = (windows: readonly UiWindow[]): string[] => textsOf(visibleNodesOf(windows));
