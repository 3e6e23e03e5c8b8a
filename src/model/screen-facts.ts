import type { Box } from '../actions/action.js';

// What is known of a drawn screen and not of a recorded one. It labels training examples; no model is ever given it.

export const PAGES = ['app', 'home', 'drawer', 'folder', 'loading'] as const;
export type Page = (typeof PAGES)[number];

/** A page's title, and a switch or check box in each state. */
export const MARKS = ['title', 'on', 'off'] as const;
export type Mark = (typeof MARKS)[number];

/** One line of text, in fractions of the screen. */
export interface TextLine {
  readonly text: string;
  /** Where each character starts and ends, unless something hides it. */
  readonly extents: readonly (readonly [left: number, right: number] | undefined)[];
  readonly middle: number;
}

/** A name to look for. Without `boxes`, it is not on the screen. */
export interface Search {
  readonly name: string;
  readonly boxes: readonly Box[];
  /** Places that are neither best nor wrong. */
  readonly spared?: readonly Box[];
  /** How likely it is that someone who says `name` means this, if less than certain. */
  readonly likelihood?: number;
}

export interface ScreenFacts {
  readonly page: Page;
  readonly lines: readonly TextLine[];
  readonly marks: readonly { readonly mark: Mark; readonly box: Box }[];
  readonly searches: readonly Search[];
}

/** What a look for a goal's target finds. It may be the page's title, or have a switch beside it. */
export const SIGHTS = ['absent', 'seen', ...MARKS] as const;
export type Sight = (typeof SIGHTS)[number];

/** All that the choice of an action knows of a screen. */
export const CASES = PAGES.flatMap((page) => SIGHTS.map((sight) => ({ page, sight })));
