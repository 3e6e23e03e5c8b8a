// What a web app shows. A test builds it from its own state, and the browser draws it with a library's components.

/** Something that can be touched. */
export interface Control {
  /** What the test calls it. Without it, its words. */
  readonly id?: string;
  readonly onTap?: () => void;
  readonly onLongPress?: () => void;
  /** Without it, a double tap is a tap. */
  readonly onDoubleTap?: () => void;
  /** The direction is the finger's. */
  readonly onSwipe?: (direction: 'left' | 'right') => void;
  /** It was dragged, and let go on the control with that id. */
  readonly onDrag?: (onto: string) => void;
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
  /** It has the focus when its page opens. */
  readonly autofocus?: boolean;
  /** For an app that keeps the value itself, in place of the phone. */
  readonly onInput?: (value: string) => void;
}

/** A closed drop-down. The app opens a popup or a dialog when it is tapped. */
export interface Select extends Control {
  readonly kind: 'select';
  readonly text: string;
  readonly value: string;
}

/** A month of a date picker. Its parts are called `Previous month`, `Next month` and `day 1` to `day 31`. */
export interface Calendar {
  readonly kind: 'calendar';
  readonly year: number;
  /** From 0. */
  readonly month: number;
  /** As in 2027-03-09. */
  readonly chosen: string;
  readonly onTurn: (months: number) => void;
  readonly onDay: (day: number) => void;
}

export interface Tab extends Control {
  readonly text: string;
  readonly path: string;
  readonly chosen: boolean;
}

/** Rows over the page. A touch beside them, or Back, dismisses them. */
export interface Popup {
  readonly as: 'drawer' | 'menu' | 'sheet';
  readonly title?: string;
  /** The id of the control that a menu hangs from. */
  readonly under?: string;
  readonly rows: readonly Row[];
  readonly onDismiss: () => void;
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

export type Item = Button | Icon | Toggle | Field | Select | Calendar | Slider | Text | List | Group;

export interface View {
  readonly title: string;
  /** The icons before and after the title. */
  readonly navigation?: Icon;
  readonly actions?: readonly Icon[];
  readonly items: readonly Item[];
  /** A round button that floats over the page. */
  readonly floating?: Icon;
  /** Along the bottom. */
  readonly tabs?: readonly Tab[];
  readonly popup?: Popup;
  readonly dialog?: {
    readonly title: string;
    readonly items?: readonly Item[];
    readonly actions: readonly (Control & { readonly text: string })[];
  };
  readonly message?: { readonly text: string; readonly as?: 'snackbar' | 'toast' | 'banner' };
  readonly onBack?: () => void;
  readonly onEnter?: () => void;
  readonly onLink?: (link: string) => void;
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
  /** Whether a keyboard takes the foot of the screen while a field has the focus. */
  readonly hasKeyboard?: boolean;
}
