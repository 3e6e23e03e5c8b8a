import type { Box } from '../actions/action.js';

export const ELEMENT_KINDS = [
  'text',
  'button',
  'icon',
  'image',
  'field',
  'switch',
  'slider',
  'spinner',
  'keyboard',
] as const;
export type ElementKind = (typeof ELEMENT_KINDS)[number];

/** One thing on a screen. */
export interface Element {
  readonly kind: ElementKind;
  /** As it is drawn. A control has its label's text. */
  readonly text: string;
  readonly box: Box;
  readonly checked?: boolean;
  readonly focused?: boolean;
  readonly enabled?: boolean;
  /** A field's content, or a slider's place from 0 to 1. */
  readonly value?: string | number;
  /** It lies behind the scrim of a dialog or a sheet. */
  readonly covered?: true;
  /** It has words that could not be read, and `text` or `value` is empty in their place. */
  readonly unread?: true;
  readonly confidence: number;
  /** An icon's likeliest name, where a model was asked for it. */
  readonly name?: string;
}

/** One line of text, before wrapped lines are joined and labels go to their controls. */
export type Line = Pick<Element, 'text' | 'box' | 'unread' | 'confidence'>;

export interface Reading {
  /** In reading order. */
  readonly elements: Element[];
  readonly lines: Line[];
  /** How many lines went through the reader. The others were remembered. */
  readonly linesRead: number;
}

/** In words, such as `switch "Wi-Fi" on`. */
export function describeElement({ kind, text, value, ...state }: Element): string {
  const shown = typeof value === 'number' ? `${Math.round(value * 100)}%` : value && JSON.stringify(value);
  return [
    kind,
    text && JSON.stringify(text),
    shown && `= ${shown}`,
    state.name && `(${state.name})`,
    state.checked !== undefined && (state.checked ? 'on' : 'off'),
    state.focused && 'focused',
    state.enabled === false && 'disabled',
    state.covered && 'covered',
    state.unread && 'unread',
  ]
    .filter(Boolean)
    .join(' ');
}
