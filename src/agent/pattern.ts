import { runInNewContext } from 'node:vm';
import { IshiftError, messageOf } from '../errors.js';

// A user's regular expression may backtrack for ever, so it runs under a time limit.

const LIMIT_MS = 1000;
const PROBE_LENGTH = 64;

function badPattern(pattern: string, problem: string, remedy: string): IshiftError {
  return new IshiftError('input/bad-pattern', `The regular expression /${pattern}/ ${problem}.`, remedy);
}

function compile(pattern: string): RegExp {
  try {
    return new RegExp(pattern, 'u');
  } catch (error) {
    const why = messageOf(error).split(': ').at(-1)!;
    throw badPattern(
      pattern,
      `is not valid (${why})`,
      'Write it as JavaScript does, with no slashes round it.',
    );
  }
}

/** Those of `texts` that the pattern is found in. */
export function matching(pattern: string, texts: readonly string[]): string[] {
  const given = { texts, expression: compile(pattern) };
  try {
    return runInNewContext('texts.filter((text) => expression.test(text))', given, {
      timeout: LIMIT_MS,
    }) as string[];
  } catch {
    throw badPattern(pattern, 'takes too long', 'Do not repeat a group that repeats already, as (a+)+ does.');
  }
}

/** Refuses a pattern that is not valid, or that runs away on a long run of one of its own characters. */
export function assertPattern(pattern: string): void {
  matching(
    pattern,
    [...new Set(`a1 ${pattern}`)].map((character) => `${character.repeat(PROBE_LENGTH)}\0`),
  );
}
