import type { Random } from '../../random.js';
import type { ShapeKind } from '../../vision/labels.js';
import type { Child, Node } from './node.js';
import type { Theme } from './theme.js';

export interface Button {
  readonly label: string;
  readonly look: 'filled' | 'tonal' | 'outlined' | 'plain';
  readonly disabled?: boolean;
  readonly wide?: boolean;
  readonly icon?: Node;
}

export interface Toggle {
  readonly type: 'switch' | 'checkbox' | 'radio';
  readonly checked: boolean;
  readonly disabled: boolean;
  readonly label?: string;
}

export interface Field {
  readonly type: 'text' | 'password' | 'search' | 'select';
  readonly label: string;
  readonly value: string;
  readonly disabled: boolean;
  /** The label is a hint inside it, which its value replaces. */
  readonly hinted: boolean;
  readonly icon?: Node;
}

export interface Row {
  readonly title: string;
  readonly summary?: string;
  readonly lead?: Node;
  readonly trail?: Node;
}

export interface Dialog {
  readonly title: string;
  readonly body: Node;
  readonly actions: readonly string[];
}

/** One library's stock components, in one theme. */
export interface Components {
  button(button: Button): Node;
  toggle(toggle: Toggle): Node;
  field(field: Field): Node;
  /** `value` is from 0 to 100. */
  slider(value: number, disabled: boolean): Node;
  spinner(): Node;
  list(rows: readonly Row[]): Node;
  tabs(labels: readonly string[], chosen: number): Node;
  dialog(dialog: Dialog): Node;
  /** Returns what takes it away again. */
  mount(page: Child, container: Element): () => void;
}

export interface Kit {
  /** Selects what is drawn of each control, and a dialog's panel. A control with no match is its first element. */
  readonly parts: Partial<Record<ShapeKind | 'panel', string>>;
  components(random: Random, theme: Theme): Components;
}
