import { h, type Node } from '../../../../datagen/web/page/node.js';
import type { Calendar, Tab } from '../view.js';

/** The components of a library that only these apps use. */
export interface Widgets {
  tabs(tabs: readonly Tab[]): Node;
  /** Selects each tab. */
  readonly tab: string;
  calendar(calendar: Calendar): Node;
  /** The days and arrows of the calendar on the page, by id. */
  calendarParts(): [id: string, part: HTMLElement][];
}

export function glyph(path: string): Node {
  const html = `<svg viewBox="0 0 24 24" width="24" height="24" fill="currentColor"><path d="${path}"/></svg>`;
  return h('div', { html, style: 'display:flex' });
}

export function partsOf(days: string, previous: string, next: string): [string, HTMLElement][] {
  const named = (selector: string, idOf: (at: number) => string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].map((part, at): [string, HTMLElement] => [
      idOf(at),
      part,
    ]);
  return [
    ...named(days, (at) => `day ${at + 1}`),
    ...named(previous, () => 'Previous month'),
    ...named(next, () => 'Next month'),
  ];
}
