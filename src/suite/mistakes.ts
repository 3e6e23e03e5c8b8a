import type { z } from 'zod';
import type { IshiftError } from '../errors.js';
import { QUOTE_IT, type Path, type Source } from './source.js';

type Issue = z.core.$ZodIssue;

const KINDS: Record<string, string> = { string: 'text', array: 'a list', object: 'keys', record: 'keys' };

/** Of the forms that a value may take, the one that it came nearest to. */
function unwrap(issue: Issue): Issue {
  if (issue.code !== 'invalid_union') return issue;
  const depthOf = ({ path, code }: Issue): number => path.length + (code === 'invalid_type' ? 0 : 0.5);
  const [nearest] = issue.errors
    .flat()
    .map(unwrap)
    .sort((a, b) => depthOf(b) - depthOf(a));
  return nearest ? { ...nearest, path: [...issue.path, ...nearest.path] } : issue;
}

/** A newer version explains every other mistake, and a mistyped key explains a missing one. */
function rank({ path, code }: Issue): number {
  return path[0] === 'version' ? 0 : code === 'unrecognized_keys' ? 1 : 2;
}

function nameOf(path: Path): string {
  const key = path.findLast((part) => typeof part === 'string');
  if (key === undefined) return 'the suite';
  return typeof path.at(-1) === 'number' ? `this item of "${key}"` : `"${key}"`;
}

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce(
    (value, part) => (value instanceof Object ? (Reflect.get(value, part) as unknown) : value),
    data,
  );
}

function explain(source: Source, issue: Issue): IshiftError {
  const { path, message } = issue;
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    // No key of a step has a space, so this is a goal with a colon in it.
    if (/\s/.test(key) && (path.includes('goals') || path[0] !== 'tests') && typeof path.at(-1) === 'number')
      return source.mistake(
        path,
        `${nameOf(path)} must be text, not keys.`,
        `A colon and a space make a key. ${QUOTE_IT}`,
      );
    return source.mistake([...path, key], `${nameOf(path)} has no key "${key}".`, message);
  }
  const say = (problem: string, remedy = message): IshiftError =>
    source.mistake(path, `${nameOf(path)} ${problem}.`, remedy);
  const value = valueAt(source.data, path);
  if (issue.code === 'invalid_key') return say('is not a name');
  if (value === undefined) return say('is missing');
  if (value === null || value === '' || (Array.isArray(value) && value.length === 0)) return say('is empty');
  const wanted = issue.code === 'invalid_type' ? KINDS[issue.expected] : undefined;
  if (!wanted) return say(`cannot be ${JSON.stringify(value).slice(0, 80)}`);
  const found = KINDS[Array.isArray(value) ? 'array' : typeof value];
  const hasColon = wanted === 'text' && found === 'keys';
  return say(
    `must be ${wanted}, not ${found}`,
    hasColon ? `A colon and a space make a key. ${QUOTE_IT}` : message,
  );
}

/** A file's values, or else its first mistake with its line. */
export function validate<Data>(source: Source, schema: z.ZodType<Data>): Data {
  const { success, data, error } = schema.safeParse(source.data);
  if (success) return data;
  const [first] = error.issues.map(unwrap).sort((a, b) => rank(a) - rank(b));
  throw explain(source, first!);
}
