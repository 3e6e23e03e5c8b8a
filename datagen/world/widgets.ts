import type { Part } from './canvas.js';
import type { Control, Field, Setting } from './knowledge.js';
import type { Phone } from './phone.js';

// A made-up app is a graph of pages, which hold widgets.

export type Look =
  | ('row' | 'button' | 'link' | 'icon' | 'tab' | 'tile' | 'card')
  | ('switch' | 'check' | 'radio' | 'field' | 'select' | 'slider')
  | ('title' | 'heading' | 'text' | 'fact' | 'image' | 'emblem' | 'spinner');

/** A touch on these does nothing. */
export const PASSIVE: readonly Look[] = ['title', 'heading', 'text', 'fact', 'emblem'];

export interface Widget {
  readonly look: Look;
  label: string;
  /** A concept of icons.yaml. */
  icon?: string;
  summary?: string;
  /** Controls at the end of its row. */
  trail?: Widget[];
  on?: boolean;
  /** A field's content, a drop-down's choice or a fact's value. */
  value?: string;
  /** What was last typed into it, which for a secret is not what it shows. */
  typed?: string;
  /** A slider's thumb, from 0 to 1. */
  place?: number;
  disabled?: boolean;
  isNew?: boolean;
  password?: boolean;
  opens?: Page;
  /** Makes `opens` when it is first needed. Until then, no way leads through it. */
  builds?: () => Page;
  press?: (phone: Phone) => void;
  /** How often it has been tapped. */
  taps?: number;
  /** What it stands for. */
  control?: Control;
  setting?: Setting;
  field?: Field;
}

/** Widgets side by side, or one by itself. */
export type Block = Widget | Widget[];

export const OVERLAYS = ['dialog', 'sheet', 'menu', 'drawer', 'folder'] as const;

export interface Page {
  /** A section takes its neighbour's place, and does not go on top of it. */
  frame: (typeof OVERLAYS)[number] | 'page' | 'section' | 'home' | 'apps';
  title?: Widget;
  up?: Widget;
  actions: Widget[];
  search?: Widget;
  tabs: Widget[];
  body: Block[];
  /** A bar of tabs, a dock, or a dialog's buttons. */
  foot: Widget[];
  floating?: Widget;
  /** A real screen has its parts already, in fractions of the screen. */
  parts?: Part[];
  /** It takes the focus when the page opens. */
  autofocus?: Widget;
  scroll: number;
  tabsScrolled: number;
  /** The same for a page's whole life, so that it keeps its place and look. */
  readonly luck: number;
}

export const isOverlay = ({ frame }: Page): boolean => (OVERLAYS as readonly string[]).includes(frame);

export const isLauncher = ({ frame }: Page): boolean => ['home', 'apps', 'folder'].includes(frame);

export function widgetsOf({ title, up, actions, search, tabs, body, foot, floating, parts }: Page): Widget[] {
  if (parts) return parts.flatMap(({ widget }) => widget ?? []);
  // `flat` and `flatMap` here would take a tenth of the generator's time.
  const widgets: Widget[] = [];
  const add = (block?: Block): void => {
    if (Array.isArray(block)) block.forEach(add);
    else if (block) widgets.push(block, ...(block.trail ?? []));
  };
  [title, up, search, floating, ...actions, ...tabs, ...body, ...foot].forEach(add);
  return widgets;
}

export const opened = (widget: Widget): Page | undefined => (widget.opens ??= widget.builds?.());

/** Every page that can be reached from `first`, nearest first, with the widgets to tap on the way. */
export function waysFrom(first: Page): Map<Page, Widget[]> {
  const ways = new Map<Page, Widget[]>([[first, []]]);
  for (const [page, way] of ways)
    for (const widget of widgetsOf(page))
      if (widget.opens && !ways.has(widget.opens)) ways.set(widget.opens, [...way, widget]);
  return ways;
}
