import { IshiftError } from '../errors.js';

export interface NamedApp {
  readonly packageName: string;
  /** `package/class`. */
  readonly component?: string;
  /** What the launcher calls it, where that can be read. */
  readonly labels?: readonly string[];
}

/** The packages of Android's own apps use other words for these, whoever made the phone. */
const PACKAGE_WORDS = new Map([
  ['phone', 'dialer'],
  ['messages', 'messaging'],
  ['playstore', 'vending'],
]);

/** Case, accents, spacing and punctuation do not count. */
function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  return plain.toLowerCase().match(/[\p{L}\p{M}\p{N}+]+/gu) ?? [];
}

const partsOf = ({ packageName }: NamedApp): string[] => packageName.toLowerCase().split('.');

/** An activity such as `.ConversationListActivityGmail` may hold a name that its package lacks. */
function classWordsOf({ component = '' }: NamedApp): string[] {
  return wordsOf(component.slice(component.lastIndexOf('.')).replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).filter(
    (word) => !['main', 'activity', 'launcher', 'home', 'list', 'browser'].includes(word),
  );
}

function describe({ packageName, labels = [] }: NamedApp): string {
  return labels.length > 0 ? `${packageName} (${labels.join(', ')})` : packageName;
}

/** The app with this package or label or, failing those, whose package or class spells this name. */
export function findApp<App extends NamedApp>(apps: readonly App[], name: string): App {
  const words = wordsOf(name);
  const joined = words.join('');
  const hasAll = (among: string[]): boolean => words.every((word) => among.includes(word));
  const bestFirst: ((app: App) => boolean)[] = [
    ({ packageName }) => packageName.toLowerCase() === name.trim().toLowerCase(),
    ({ labels = [] }) => labels.some((label) => wordsOf(label).join('') === joined),
    (app) => [joined, PACKAGE_WORDS.get(joined)].includes(partsOf(app).at(-1)),
    (app) => hasAll([...partsOf(app), ...(app.labels ?? []).flatMap(wordsOf)]),
    (app) => joined.length > 3 && partsOf(app).some((part) => part.includes(joined)),
    (app) => !app.labels && hasAll([...partsOf(app), ...classWordsOf(app)]),
  ];
  // What looks like a package must be one: its words could match a relative, such as a debug build.
  const tiers = /^\w+(\.\w+){2,}$/.test(name.trim()) ? bestFirst.slice(0, 2) : bestFirst;
  for (const fits of joined ? tiers : []) {
    const found = apps.filter(fits);
    if (found.length > 1) {
      throw new IshiftError(
        'input/ambiguous-app',
        `${JSON.stringify(name)} could be any of ${found.map(describe).join(', ')}.`,
        'Give the package of the one that you mean.',
      );
    }
    if (found[0]) return found[0];
  }
  throw new IshiftError(
    'input/unknown-app',
    `No app on the phone matches ${JSON.stringify(name)}.`,
    'Give its package, which "adb shell pm list packages --user 0" lists.',
  );
}
