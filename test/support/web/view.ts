// What a web app shows. A test builds it from its own state, and the browser draws it with a library's components.

/** Something that can be touched. */
export interface Control {
  /** What the test calls it. Without it, its words. */
  readonly id?: string;
  readonly onTap?: () => void;
  /** CSS for it, as a new release might restyle it. */
  readonly style?: string;
  /** A count in a red dot on its corner. */
  readonly badge?: string;
}

export interface Button extends Control {
  readonly kind: 'button';
  readonly text: string;
  readonly look?: 'filled' | 'tonal' | 'outlined' | 'plain';
  readonly disabled?: boolean;
  readonly wide?: boolean;
}

export interface Icon extends Control {
  readonly kind: 'icon';
  /** Its description in the UI tree. It is not drawn. */
  readonly text: string;
  /** An outline from `@mdi/js`. */
  readonly path: string;
}

export interface Toggle extends Control {
  readonly kind: 'switch' | 'checkbox' | 'radio';
  readonly text?: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
}

/** A tap gives it the focus. The phone keeps what is typed in `values`, under its id. */
export interface Field extends Control {
  readonly kind: 'field';
  readonly text: string;
  /** What it holds until something is typed. */
  readonly value?: string;
  readonly password?: boolean;
  /** Its label is a hint inside it, which a value replaces. */
  readonly hinted?: boolean;
  readonly refusesFocus?: boolean;
}

/** A tap or a swipe along it calls `onSlide`. Values are from 0 to 1. */
export interface Slider extends Control {
  readonly kind: 'slider';
  readonly value: number;
  readonly onSlide?: (value: number) => void;
}

export interface Text extends Control {
  readonly kind: 'text';
  readonly text: string;
}

export interface Row extends Control {
  readonly text: string;
  readonly summary?: string;
  readonly lead?: Item;
  readonly trail?: Item;
}

export interface List {
  readonly kind: 'list';
  readonly rows: readonly Row[];
}

/** Things side by side, or one above the other in a card. */
export interface Group {
  readonly kind: 'across' | 'card';
  readonly items: readonly Item[];
}

export type Item = Button | Icon | Toggle | Field | Slider | Text | List | Group;

export interface View {
  readonly title: string;
  /** The icons before and after the title. */
  readonly navigation?: Icon;
  readonly actions?: readonly Icon[];
  readonly items: readonly Item[];
  /** A round button that floats over the page. */
  readonly floating?: Icon;
  readonly dialog?: {
    readonly title: string;
    readonly items?: readonly Item[];
    readonly actions: readonly (Control & { readonly text: string })[];
  };
  readonly message?: { readonly text: string; readonly as?: 'snackbar' | 'toast' | 'banner' };
  readonly onBack?: () => void;
  readonly onEnter?: () => void;
}

export interface Look {
  readonly library: 'vuetify' | 'ant-design';
  /** Chooses the library's variants of fields, lists and switches. */
  readonly variant: number;
  /** Chooses the colours. */
  readonly palette: number;
  readonly dark: boolean;
  /** A font that is installed. */
  readonly font: string;
  readonly textScale: number;
  /** The screen in CSS pixels, and its own pixels to each. */
  readonly width: number;
  readonly height: number;
  readonly density: number;
}
