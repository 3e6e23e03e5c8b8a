import { stat } from 'node:fs/promises';
import prettyBytes from 'pretty-bytes';
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { Document, ErrorCode, Scalar, YAMLMap } from 'yaml';
import { IshiftError, messageOf, systemCodeOf } from '../errors.js';
import { readText } from '../files.js';
import { KEYS } from './schema.js';

export type Path = readonly PropertyKey[];

const MAX_BYTES = 1_000_000;
/** The parser's guard against aliases that multiply. Its own limit would stop 100 tests sharing a set-up. */
const MAX_ALIAS_COUNT = 2000;

export const QUOTE_IT = `If it is all one text, put it in single quotes, as in 'tap "Name: Ada"'.`;

const RETYPE_IT = 'This line has a no-break space, which YAML takes for a letter, so retype its spaces.';

const REMEDIES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BAD_INDENT: 'Line it up with the lines that it belongs with, and close any bracket above.',
  MULTIPLE_DOCS: 'Keep one suite in a file, with no "---" in the middle.',
  BAD_DQ_ESCAPE: 'Use single quotes, in which a backslash is only a backslash.',
  RESOURCE_EXHAUSTION: 'A suite needs only a few levels of nesting.',
};

const bare = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');
const KEY_OF_BARE = new Map([...KEYS].map((key) => [bare(key), key]));

/** Under these, the keys are the user's own names and labels. */
const OF_OWN_KEYS = ['variables', 'flows', 'with', 'read', 'field'];

export function badSuite(where: string, problem: string, remedy: string, cause?: unknown): IshiftError {
  return new IshiftError('input/bad-suite', `${where}: ${problem}`, remedy, { cause });
}

async function readSuite(file: string): Promise<string> {
  try {
    if ((await stat(file)).size > MAX_BYTES) {
      throw badSuite(file, `it is over ${prettyBytes(MAX_BYTES)}.`, 'Split it into several suites.');
    }
    return await readText(file, 'input/bad-suite');
  } catch (cause) {
    if (cause instanceof IshiftError) throw cause;
    const problem = systemCodeOf(cause) === 'ENOENT' ? 'there is no such suite.' : messageOf(cause);
    throw badSuite(file, problem, 'Give a YAML file, or a folder of them.', cause);
  }
}

/** A suite's YAML, which knows the line of each of its values. */
export class Source {
  readonly data: unknown;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  static async read(file: string): Promise<Source> {
    return new Source(file, (await readSuite(file)).replace(/\r\n?/g, '\n'));
  }

  /** The failsafe schema keeps every value as typed: 007, 1.10 and "no" are text. */
  constructor(
    readonly file: string,
    private readonly text: string,
  ) {
    const options = { schema: 'failsafe', merge: true, uniqueKeys: false, stringKeys: true };
    this.document = parseDocument(text, { ...options, lineCounter: this.lines, prettyErrors: false });
    // A warning is a tag or an anchor that was not understood, so a part of the text would be lost.
    const [error] = [...this.document.errors, ...this.document.warnings];
    if (error) {
      const remedy = REMEDIES[error.code] ?? `Check its indentation and its quotes. ${QUOTE_IT}`;
      throw this.mistakeAt(error.pos[0], `this is not valid YAML (${error.message}).`, remedy);
    }
    try {
      this.tidy();
      this.data = this.document.toJS({ maxAliasCount: MAX_ALIAS_COUNT });
    } catch (cause) {
      if (cause instanceof IshiftError) throw cause;
      throw badSuite(file, `${messageOf(cause)}.`, 'Write the values out, with fewer aliases.', cause);
    }
  }

  /** The line of the value at `path`, or else of the nearest thing around it. */
  lineOf(path: Path): number {
    return this.lines.linePos(this.offsetOf(path)).line;
  }

  mistake(path: Path, problem: string, remedy: string): IshiftError {
    return this.mistakeAt(this.offsetOf(path), problem, remedy);
  }

  private mistakeAt(offset: number | undefined, problem: string, remedy: string): IshiftError {
    const { line } = this.lines.linePos(offset ?? 0);
    const hasNoBreakSpace = this.text.split('\n')[line - 1]?.includes('\u00a0');
    return badSuite(`${this.file}:${line}`, problem, hasNoBreakSpace ? `${RETYPE_IT} ${remedy}` : remedy);
  }

  private offsetOf(path: Path): number {
    let node: unknown = this.document.contents;
    let offset = this.document.contents?.range?.[0] ?? 0;
    for (const part of path) {
      if (isAlias(node)) node = node.resolve(this.document);
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && key.value === part)
        : undefined;
      node = isSeq(node) ? node.get(part, true) : pair?.value;
      const start = pair?.key ?? node;
      offset = (isNode(start) ? start.range?.[0] : undefined) ?? offset;
    }
    return offset;
  }

  /** Gives keys their proper spelling, and refuses what YAML would read in a way that nobody meant. */
  private tidy(): void {
    const anchors = new Set<string | undefined>();
    const usersOwn = new Set<unknown>();
    visit(this.document, {
      Node: (role, node) => {
        anchors.add(node.anchor);
        if (isAlias(node) && !anchors.has(node.source)) {
          throw this.mistakeAt(node.range?.[0], `*${node.source} names no anchor above it.`, QUOTE_IT);
        }
        if (isScalar(node) && role !== 'key') this.refuseCutText(node);
        if (!isMap(node)) return;
        this.tidyKeys(node, !usersOwn.has(node));
        for (const key of OF_OWN_KEYS) usersOwn.add(node.get(key));
      },
    });
  }

  private tidyKeys({ items }: YAMLMap, respell: boolean): void {
    const seen = new Set<unknown>();
    for (const key of items.map((pair) => pair.key).filter(isScalar<string>)) {
      if (respell && typeof key.value === 'string') key.value = KEY_OF_BARE.get(bare(key.value)) ?? key.value;
      if (seen.has(key.value)) {
        const remedy = 'Keep one. Several values go in a list, and each test starts with "- ".';
        throw this.mistakeAt(key.range?.[0], `"${key.value}" is given twice.`, remedy);
      }
      seen.add(key.value);
    }
  }

  private refuseCutText({ type, range, value }: Scalar): void {
    if (type !== 'PLAIN' || !range) return;
    const cut = /^ ?(#[^\s#]+)/.exec(this.text.slice(range[1], range[1] + 40))?.[1];
    if (!cut) return;
    const problem = `YAML takes ${cut} for a comment, which leaves only "${String(value)}".`;
    throw this.mistakeAt(range[1], problem, `${QUOTE_IT} If it is a comment, put a space after the #.`);
  }
}
