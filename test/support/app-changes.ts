import { mdiStarOutline } from '@mdi/js';
import { plainPage } from '../../src/phone/apps/plain.js';
import type { Android } from '../../src/phone/system/android.js';
import { below, rect, type View } from '../../src/phone/ui/view.js';
import { button } from '../../src/phone/ui/widgets.js';

/** What a new release of an app might do to the thing called `name`. */
export type AppChange = (android: Android, name: string) => void;

const mapViews = (view: View, change: (view: View) => View): View =>
  change({ ...view, children: view.children?.map((child) => mapViews(child, change)) });

const holds = (view: View, name: string): boolean =>
  view.text === name || (view.children ?? []).some((child) => holds(child, name));

const lowered = (view: View, by: number) =>
  mapViews(view, (each) => ({ ...each, box: { ...each.box, y: each.box.y + by } }));

const TITLE_SIZE = 22;

/** Its label grows, and turns bold and coloured. A page's title of the same name stays as it is. */
export const restyle: AppChange = (android, name) =>
  void android.filters.push((window) =>
    mapViews(window, (view) => {
      if (view.text !== name || !view.style || view.style.size >= TITLE_SIZE) return view;
      return {
        ...view,
        style: { ...view.style, size: view.style.size + 3, medium: true, color: android.theme.accent },
      };
    }),
  );

/** Its row goes to the end of a long list. */
export const moveOffScreen: AppChange = (android, name) =>
  void android.filters.push((window) =>
    mapViews(window, (view) => {
      const rows = view.children ?? [];
      const at = view.scrollable ? rows.findIndex((row) => holds(row, name)) : -1;
      if (at < 0) return view;
      const [row, last] = [rows[at]!, rows.at(-1)!];
      const rest = rows.slice(at + 1).map((each) => lowered(each, -row.box.h));
      const moved = lowered(row, last.box.y + last.box.h - row.box.h - row.box.y);
      return { ...view, children: [...rows.slice(0, at), ...rest, moved] };
    }),
  );

/** A page of news comes before the page that holds it, until its one button is tapped. */
export const behindNewPage =
  (buttonText: string): AppChange =>
  (android, name) => {
    let dismissed = false;
    android.filters.push((window) => {
      if (dismissed || !holds(window, name)) return window;
      const { w, h } = window.box;
      const news = plainPage(android, "What's new", mdiStarOutline).views(below(window.box, 24));
      const way = button(
        android.theme,
        rect(w / 2 - 70, h - 150, 140, 44),
        buttonText,
        () => (dismissed = true),
      );
      return { ...window, children: [...news, way] };
    });
  };

export const rename = (android: Android, from: string, to: string) =>
  void android.filters.push((window) =>
    mapViews(window, (view) => (view.text === from ? { ...view, text: to } : view)),
  );
