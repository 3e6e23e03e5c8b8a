import { dirname, resolve } from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import { assertChecks, checksOf } from '../agent/checks.js';
import { checkGoal } from '../agent/goal.js';
import { escapePlaceholders, PLACEHOLDER } from '../agent/secrets.js';
import type { Expectation } from '../episode/goal.js';
import { asFault } from '../errors.js';
import type { ExpectData } from './schema.js';
import type { Path, Source } from './source.js';
import { suggest } from './suggest.js';

const PACKAGE = /^[A-Za-z]\w*(\.\w+)+$/;

/** Flows that hand a value on, twice over at each level, would otherwise fill the memory. */
const MAX_TEXT_LENGTH = 100_000;

/** Turns the values of one test into their final form, and reports a mistake at its own line. */
export class Values {
  /** The variables that have been put in. */
  readonly used = new Set<string>();

  /** The names that are `late` are the secrets, and those that have been read by this point of the test. */
  constructor(
    readonly source: Source,
    private readonly variables: ReadonlyMap<string, string>,
    private readonly late: Set<string>,
    private readonly outer?: Values,
  ) {}

  static of(source: Source, variables: ReadonlyMap<string, string>, secrets: readonly string[]): Values {
    const escaped = [...variables].map(([name, value]) => [name, escapePlaceholders(value)] as const);
    return new Values(source, new Map(escaped), new Set(secrets));
  }

  /** The values inside a flow, which may be in another file. Those that it is `given` are final already. */
  inside(source: Source, given: Iterable<readonly [string, string]>): Values {
    return new Values(source, new Map([...this.variables, ...given]), this.late, this);
  }

  /** From here on, `name` stands for a value that is read off the screen. */
  willRead(name: string, secrets: readonly string[], path: Path): void {
    if (this.variables.has(name) || secrets.includes(name))
      throw this.source.mistake(
        path,
        `${name} is a variable or a secret already.`,
        'Read into another name.',
      );
    this.late.add(name);
  }

  /** A late name stays a placeholder, and so does an escaped one: the loop deals with both. */
  anyText(text: string, path: Path, encode = (value: string) => value): string {
    const expanded = text.replace(PLACEHOLDER, (found, escaped: string, name: string) => {
      const value = escaped ? undefined : this.variables.get(name);
      if (value !== undefined) {
        this.use(name);
        return encode(value);
      }
      if (escaped || this.late.has(name)) return found;
      const remedy = `List it under "variables" or "secrets", or write $${found} to mean those very characters.`;
      const known = [...this.variables.keys(), ...this.late];
      throw this.source.mistake(path, `${found} is no variable or secret.`, suggest(name, known, remedy));
    });
    if (expanded.length <= MAX_TEXT_LENGTH) return expanded;
    throw this.source.mistake(path, `this is over ${MAX_TEXT_LENGTH} characters long.`, 'Shorten it.');
  }

  text(text: string, path: Path, encode?: (value: string) => string): string {
    const expanded = this.anyText(text, path, encode);
    if (expanded.trim() !== '') return expanded;
    throw this.source.mistake(path, `${text} is empty.`, 'Give the variable a value.');
  }

  private use(name: string): void {
    this.used.add(name);
    this.outer?.use(name);
  }

  /** Runs `work`, and gives a fault of it the place of `path`. */
  at<Result>(path: Path, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw this.source.mistake(path, asFault(error).message, asFault(error).remedy);
    }
  }

  goal(text: string, path: Path): string {
    const expanded = this.text(text, path);
    return this.at(path, () => checkGoal(expanded));
  }

  /** A variable in a pattern stands for its very characters. */
  pattern(text: string, path: Path): string {
    const literal = (value: string): string =>
      value
        .split(/(\$\{\w+\})/)
        .map((part, at) => (at % 2 ? part : escapeRegExp(part)))
        .join('');
    const expanded = this.text(text, path, literal);
    this.at(path, () => assertChecks([{ kind: 'matches', expected: expanded }]));
    return expanded;
  }

  app(text: string, path: Path): string {
    const name = this.text(text, path);
    if (PACKAGE.test(name)) return name;
    const remedy = 'Give one such as com.android.settings. "adb shell pm list packages" lists them.';
    throw this.source.mistake(path, `"${name}" is not a package.`, remedy);
  }

  file(text: string, path: Path): string {
    return resolve(dirname(this.source.file), this.text(text, path).replaceAll('\\', '/'));
  }

  each(
    kind: 'text' | 'pattern' | 'app' | 'file',
    texts: readonly string[] | undefined,
    path: Path,
  ): string[] {
    return (texts ?? []).map((text, at) => this[kind](text, [...path, at]));
  }

  expectation({ app, field, wait, ...lists }: ExpectData, path: Path): Expectation & { waitMs?: number } {
    const entries = Object.entries<string[] | undefined>(lists).map(([key, texts]) => [
      key === 'no-text' ? 'noText' : key,
      this.each(key === 'matches' ? 'pattern' : 'text', texts, [...path, key]),
    ]);
    const fields = Object.entries(field ?? {}).map(([label, value]) => {
      const own = [...path, 'field', label];
      return [this.text(label, own), this.anyText(value, own)] as const;
    });
    const wanted: Expectation = {
      app: app && this.app(app, [...path, 'app']),
      ...(Object.fromEntries(entries) as Expectation),
      field: field && Object.fromEntries(fields),
    };
    if (checksOf(wanted).length > 0)
      return { ...wanted, waitMs: wait === undefined ? undefined : wait * 1000 };
    const remedy = 'Only a check makes a test pass. Give it "app", "text" or "no-text".';
    throw this.source.mistake(path, '"expect" has no check.', remedy);
  }
}
