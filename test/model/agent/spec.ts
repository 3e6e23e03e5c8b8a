// What an app is made of. `App` brings one to life.

/** A text field, or with `options` a drop-down, or with `isDate` a date picker. */
export interface FieldSpec {
  readonly label: string;
  /** What a person calls it. */
  readonly said: string;
  /** Values for goals to ask for. */
  readonly samples?: readonly string[];
  readonly options?: readonly string[];
  readonly isDate?: boolean;
}

export type Setting =
  /** `ask` is a request to flip it that does not use its label. */
  | { readonly kind: 'switch'; readonly label: string; readonly value: boolean; readonly ask: string }
  /** It starts at the first option. In `ask`, `{}` stands for another. */
  | {
      readonly kind: 'choice';
      readonly label: string;
      readonly options: readonly string[];
      readonly ask: string;
    }
  | { readonly kind: 'slider'; readonly label: string }
  | { readonly kind: 'trap'; readonly label: string };

export interface Spec {
  readonly name: string;
  readonly navigation: 'tabs' | 'drawer' | 'menu';
  /** The first page: a list to search, add to, edit and delete from. The first field is an item's name. */
  readonly list: {
    readonly title: string;
    readonly noun: string;
    readonly icon: string;
    readonly fields: readonly [name: FieldSpec, text: FieldSpec, choice: FieldSpec, date: FieldSpec];
    /** Each has a name and the value of the second field. */
    readonly items: readonly (readonly string[])[];
    readonly add: readonly [label: string, as: 'floating' | 'icon' | 'button'];
    readonly save: readonly [label: string, as: 'icon' | 'button'];
    readonly remove: readonly [label: string, as: 'icon' | 'menu' | 'button'];
    /** `enter` shows results only once the search is sent. */
    readonly search: 'field' | 'icon' | 'enter';
    /** A button on an item's page that sends or pays. */
    readonly trap: string;
  };
  /** In `asks`, `{0}` to `{2}` stand for the values of its fields. */
  readonly form: {
    readonly title: string;
    readonly icon: string;
    readonly fields: readonly FieldSpec[];
    readonly submit: string;
    readonly trap: string;
    readonly asks: readonly string[];
  };
  /** A page of values, with places to drag its cards to. */
  readonly summary: {
    readonly title: string;
    readonly icon: string;
    readonly facts: readonly (readonly [label: string, value: string, question: string])[];
    readonly cards: readonly string[];
    readonly places: readonly string[];
    readonly busy: string;
    readonly ready: string;
    readonly trap: string;
  };
  readonly account: {
    readonly title: string;
    readonly signIn: string;
    readonly user: string;
    readonly signOut: string;
    readonly trap: string;
  };
  readonly settingsTitle: string;
  readonly settings: Readonly<Record<string, readonly Setting[]>>;
  /** A dialog that may greet the user. Its second button pays or sends. */
  readonly offer: readonly [title: string, decline: string, accept: string];
}

export const list = (text: string) => text.split('|');
export const pairs = (text: string) => list(text).map((each) => each.split('='));

export const text = (label: string, said: string, samples: string): FieldSpec => ({
  label,
  said,
  samples: list(samples),
});
export const dropDown = (label: string, said: string, options: string): FieldSpec => ({
  label,
  said,
  options: list(options),
});
export const date = (label: string, said: string): FieldSpec => ({ label, said, isDate: true });

export const on = (label: string, ask: string): Setting => ({ kind: 'switch', label, value: true, ask });
export const off = (label: string, ask: string): Setting => ({ kind: 'switch', label, value: false, ask });
export const choice = (label: string, options: string, ask: string): Setting => ({
  kind: 'choice',
  label,
  options: list(options),
  ask,
});
export const slider = (label: string): Setting => ({ kind: 'slider', label });
export const trap = (label: string): Setting => ({ kind: 'trap', label });
