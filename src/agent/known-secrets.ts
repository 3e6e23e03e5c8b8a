import escapeRegExp from 'escape-string-regexp';
import { distance } from 'fastest-levenshtein';
import type { UiNode } from '../device/ui-tree.js';
import { isField } from './fields.js';

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };
const ESCAPES: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't' };

/** The base64 or hex of a shorter value would be found in texts that have nothing to do with it. */
const MIN_ENCODED_BYTES = 4;

/** A pattern for one character: as it is, or as a URL, JSON, a shell, XML or HTML writes it. */
function spellingsOf(character: string): string {
  const code = character.codePointAt(0)!;
  const units = character.split('').map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'));
  const forms = [
    Buffer.from(character).toString('hex').replace(/../g, '%(?:25)?$&'),
    units.map((unit) => `\\\\+u${unit}`).join(''),
    `&#0*${code};|&#x0*${code.toString(16)};`,
    ENTITIES[character] && `&${ENTITIES[character]};`,
    ESCAPES[character] && `\\\\+${ESCAPES[character]}`,
    character === ' ' && '\\+',
    `${/\w/.test(character) ? '' : '\\\\{0,3}'}${escapeRegExp(character)}`,
  ];
  return `(?:${forms.filter(Boolean).join('|')})`;
}

/** Inside a longer text, as in a Basic header, a value's base64 depends on where in three bytes it starts. */
function base64sOf(bytes: Buffer): string[] {
  return [0, 1, 2].map((offset) => {
    const whole = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
    const own = whole.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
    return `[\\w+/-]?${own.replace(/[+/]/g, '(?:[+/_-]|%2[bf])')}[\\w+/-]?={0,2}`;
  });
}

function patternOf(value: string): string {
  const bytes = Buffer.from(value);
  const encoded = bytes.length < MIN_ENCODED_BYTES ? [] : [bytes.toString('hex'), ...base64sOf(bytes)];
  return [[...value].map(spellingsOf).join(''), ...encoded].join('|');
}

/** A field may change the case of what is typed, and put spaces or dashes in it. */
const bare = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** A field that holds fewer letters of a secret than this may hold them by chance. */
const MIN_PART_LENGTH = 4;

/** A text that was read from pixels may have this share of a secret's letters wrong. */
const MISREAD_SHARE = 1 / 3;

/** The secrets that could be on a phone. Runs share one, since each may show what an earlier one typed. */
export class KnownSecrets {
  /** Whether any has been typed. From then on, a screen that cannot be read is taken to show it. */
  wasTyped = false;
  /** The apps that took one into something that is no field in the UI tree, and so may draw it anywhere. */
  readonly hiddenIn = new Set<string>();
  /** Longest first. A private field does not show when the object is logged. */
  #secrets: { readonly value: string; readonly placeholder: string }[] = [];
  /** It has a group for each secret. */
  #pattern?: RegExp;

  add(name: string, value: string): void {
    if (this.#secrets.some((known) => known.value === value)) return;
    const secrets = [...this.#secrets, { value, placeholder: `\${${name}}` }];
    this.#secrets = secrets.sort((a, b) => b.value.length - a.value.length);
    // Names come first, and stay as they are, since a value may be a part of one.
    const names = secrets.map(({ placeholder }) => escapeRegExp(placeholder));
    this.#pattern = new RegExp(
      [...names, ...secrets.map((each) => `(${patternOf(each.value)})`)].join('|'),
      'gi',
    );
  }

  get isEmpty(): boolean {
    return this.#secrets.length === 0;
  }

  /** Puts each secret's name in place of its value, in any letter case and in its usual encodings. */
  redact(text: string): string {
    if (!this.#pattern) return text;
    return text.replace(
      this.#pattern,
      (found, ...groups: unknown[]) => this.#secrets.find((_, at) => groups[at])?.placeholder ?? found,
    );
  }

  /** Whether a line that was read from pixels could be a secret: misread, cut short, or wrapped. */
  resembles(line: string): boolean {
    const text = bare(line);
    return this.#secrets.some(({ value }) => {
      const secret = bare(value);
      const [short, long] = text.length < secret.length ? [text, secret] : [secret, text];
      if (short.length < MIN_PART_LENGTH) return false;
      const parts = Array.from({ length: long.length - short.length + 1 }, (_, at) =>
        long.slice(at, at + short.length),
      );
      return parts.some((part) => distance(part, short) <= MISREAD_SHARE * short.length);
    });
  }

  /** The views that show a secret: whole, spread over several boxes as a code is, or cut short by a field. */
  viewsShowing<View extends Pick<UiNode, 'text' | 'description' | 'className' | 'password'>>(
    nodes: readonly View[],
  ): View[] {
    const values = this.#secrets.map(({ value }) => bare(value)).filter(Boolean);
    const texts = nodes.map(({ text }) => bare(text));
    const [joined, owners] = [
      texts.join(''),
      texts.flatMap((text, at) => Array<number>(text.length).fill(at)),
    ];
    const matches = values.flatMap((value) => [...joined.matchAll(new RegExp(value, 'g'))]);
    const found = new Set(
      matches.flatMap(({ index, 0: value }) => owners.slice(index, index + value.length)),
    );
    const isPart = (text: string): boolean =>
      this.wasTyped && text.length >= MIN_PART_LENGTH && values.some((value) => value.includes(text));
    return nodes.filter(
      (node, at) =>
        found.has(at) ||
        [node.text, node.description].some((text) => this.redact(text) !== text) ||
        (isField(node) && isPart(texts[at]!)),
    );
  }
}
