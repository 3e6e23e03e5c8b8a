import type { Box } from '../../src/actions/action.js';
import type { Page, TextLine } from '../../src/model/screen-facts.js';
import { fitStart, widthOf } from '../../src/phone/ui/font.js';
import { type Rect, shownViews, type View } from '../../src/phone/ui/view.js';
import { usualNamesOf } from '../content/icons.js';
import { SEARCH_NAMES } from '../content/words.js';
import type { Target, Truth } from '../draw/scene.js';
import type { Attempt } from './task.js';

const TITLE_SIZE = 22;

/** The glyph behind each of the virtual phone's icon buttons. */
const GLYPHS: Record<string, string> = {
  'Navigate up': 'arrow_back',
  'Create contact': 'add',
  'Edit contact': 'edit',
  Delete: 'delete',
  'My location': 'my_location',
};

function pageOf(attempt: Attempt, views: readonly View[]): Page {
  if (attempt.android.tasks.app) return attempt.isLoading ? 'loading' : 'app';
  if (views.some(({ id }) => id === 'folder')) return 'folder';
  return views.some(({ widget }) => widget === 'EditText') ? 'drawer' : 'home';
}

/** Where a view's text is drawn, and where each of its characters ends. */
function writingOf({ box, text, style }: View): { shown: string; rect: Rect; edges: number[] } | undefined {
  if (!text || !style) return undefined;
  const shown = fitStart(text, style, box.w);
  const w = widthOf(shown, style);
  const x = box.x + (style.centred ? (box.w - w) / 2 : 0);
  const edges = Array.from({ length: shown.length + 1 }, (_, end) => x + widthOf(shown.slice(0, end), style));
  return { shown, edges, rect: { x, y: box.y + box.h / 2 - style.size * 0.7, w, h: style.size * 1.4 } };
}

/** The truth about the virtual phone's screen, from its views. It labels a correction; the model never sees it. */
export function truthOf(attempt: Attempt): Truth {
  const root = attempt.android.views();
  const boxOf = ({ x, y, w, h }: Rect): Box => [
    x / root.box.w,
    y / root.box.h,
    (x + w) / root.box.w,
    (y + h) / root.box.h,
  ];
  const middleOf = ({ x, y, w, h }: Rect, side: number): Rect => ({
    x: x + (w - side) / 2,
    y: y + (h - side) / 2,
    w: side,
    h: side,
  });
  const shown = new Map(shownViews(root));
  const parents = new Map(
    [...shown.keys()].flatMap((view) => (view.children ?? []).map((child) => [child, view] as const)),
  );
  const inWindow = new Set([...shownViews(root.children[0])].map(([view]) => view));
  const [lines, targets, marks]: [TextLine[], Target[], Truth['marks'][number][]] = [[], [], []];
  const drawnNames = new Set(['search', 'voice search', 'microphone', 'mic']);

  for (const [view, part] of shown) {
    const writing = writingOf(view);
    const { rect = view.box } = writing ?? {};
    const parent = parents.get(view);
    const whole = part.y <= rect.y + 4 && part.y + part.h >= rect.y + rect.h - 4;
    for (const name of [view.text, view.description]) if (name) drawnNames.add(name.toLowerCase());
    if (!whole) continue;
    if (writing) {
      const extents = writing.edges
        .slice(1)
        .map((right, at) => [writing.edges[at]! / root.box.w, right / root.box.w] as const);
      lines.push({ text: writing.shown, extents, middle: (rect.y + rect.h / 2) / root.box.h });
    }
    if (!inWindow.has(view)) continue;
    const add = (role: Target['role'], names: string[], area: Rect, more: Partial<Target> = {}): void =>
      void targets.push({ role, names, box: boxOf(area), aim: boxOf(area), ...more });
    const toggleOf = ({ box, checked = false }: View) => ({
      box: boxOf({ ...box, y: box.y + 5, h: 22 }),
      on: checked,
    });
    const glyph = GLYPHS[view.description ?? ''];
    const [disc, , caption] = view.children ?? [];
    if (view.widget === 'Switch') marks.push({ mark: view.checked ? 'on' : 'off', box: toggleOf(view).box });
    else if (glyph)
      add(
        'icon',
        [view.description!, ...usualNamesOf(glyph).map((name) => name.replace('*', 'contact'))],
        middleOf(rect, 28),
      );
    else if (view.description === 'Search') add('search', SEARCH_NAMES, rect);
    else if (view.onLongPress && disc && view.description !== 'Map')
      add(
        'app',
        [view.description!],
        { ...disc.box, h: disc.box.h + (caption ? 24 : 0) },
        { aim: boxOf(disc.box) },
      );
    else if (writing && parent?.widget === 'EditText')
      add(parent.fill ? 'search' : 'field', [view.text!, ...(parent.fill ? SEARCH_NAMES : [])], rect);
    else if (writing && !(parent?.onLongPress && parent.description !== 'Map')) {
      const isTitle = view.style!.size === TITLE_SIZE && rect.y < 80;
      const toggle = parent?.children?.find(({ widget }) => widget === 'Switch');
      if (isTitle) marks.push({ mark: 'title', box: boxOf(rect) });
      add(isTitle ? 'title' : 'text', [view.text!], rect, { toggle: toggle && toggleOf(toggle) });
    }
  }
  for (const { names } of targets) for (const name of names) drawnNames.add(name.toLowerCase());
  return { page: pageOf(attempt, [...inWindow]), lines, marks, targets, drawnNames, dimmedNames: [] };
}
