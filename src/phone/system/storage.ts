import type { InstalledPackage } from '../packages/apk.js';

export interface Contact {
  first: string;
  last: string;
  phone: string;
  email: string;
}

export interface TaskList {
  items: { readonly title: string; starred: boolean }[];
  readonly done: string[];
  /** From 0 to 1. */
  effort: number;
  /** A tip covers the page until it is put away. */
  showsTip: boolean;
  /** A value for a test to read. */
  code: number;
}

function freshTasks(): TaskList {
  const items = ['Milk', 'Pencil', 'Stamps'].map((title) => ({ title, starred: false }));
  return { items, done: [], effort: 0.3, showsTip: false, code: 4137 };
}

/** What outlives an app's pages. */
export interface Storage {
  /** The switches of Settings that are on, by title. */
  readonly switchedOn: Set<string>;
  contacts: Contact[];
  tasks: TaskList;
  /** From 0 to 15. */
  volume: number;
  account?: { readonly email: string; readonly password: string };
  /** Values for the `settings` command, by `namespace/name`. Permissions and mock locations are kept here too. */
  readonly settings: Map<string, string>;
  /** The files that shell commands have written. They exist nowhere but here. */
  readonly files: Map<string, Buffer>;
  /** The APKs that have been installed, by package. */
  readonly installed: Map<string, InstalledPackage>;
}

export const DARK_THEME = 'Dark theme';

const SAMPLE_NAMES = [
  ...['Alice Moreau', 'Ben Okafor', 'Carla Diaz', 'David Kim', 'Elena Rossi', 'Farid Haddad'],
  ...['Grace Lee', 'Hugo Martin', 'Ines Costa', 'Jonas Weber', 'Keiko Sato', 'Liam Walsh'],
  ...['Maya Patel', 'Noah Berg', 'Olga Novak', 'Priya Nair', 'Sam Turner', 'Zoe Adams'],
];

export function sampleContacts(): Contact[] {
  return SAMPLE_NAMES.map((name, index) => {
    const [first = '', last = ''] = name.split(' ');
    return { first, last, phone: `(202) 555-01${10 + index}`, email: `${first.toLowerCase()}@example.com` };
  });
}

export function freshStorage(dark: boolean): Storage {
  const on = ['Wi-Fi', 'Mobile data', 'Use location', 'Adaptive brightness', 'Set time automatically'];
  return {
    switchedOn: new Set(dark ? [...on, DARK_THEME] : on),
    contacts: sampleContacts(),
    tasks: freshTasks(),
    volume: 7,
    settings: new Map(),
    files: new Map(),
    installed: new Map(),
  };
}
