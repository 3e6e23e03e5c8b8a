import { setTimeout as delay } from 'node:timers/promises';
import type { Inspector } from '../device/device.js';
import type { CheckResult } from '../episode/schema.js';
import { IshiftError } from '../errors.js';
import { Secrets } from './secrets.js';
import { hasPart, hasWords, nearestText } from './words.js';

export type Check = Pick<CheckResult, 'kind' | 'expected'>;

export interface CheckOptions {
  readonly secrets?: Secrets;
  /** How long a check that fails is tried again, since an app may still be loading. */
  readonly patienceMs?: number;
  readonly signal?: AbortSignal;
}

const POLL_MS = 250;
const MAX_QUOTED_LENGTH = 200;

/** The text on the screen that best explains a failure. Nothing that could reveal a secret is quoted. */
function quoteFor(expected: string, texts: readonly string[], secrets: Secrets): string | undefined {
  // The text nearest to a secret is probably a damaged copy, which redaction would miss.
  if (Secrets.areNamedIn(expected)) return undefined;
  // Any of the texts could be a field's, which may cut a secret short or space it out.
  const views = texts.map((text) => ({ text, description: '', className: 'EditText', password: false }));
  const telling = secrets.known.viewsShowing(views);
  const safe = views.filter((view) => !telling.includes(view)).map(({ text }) => text);
  const characters = [...(nearestText(safe, secrets.reveal(expected)) ?? '')];
  const cut = characters.length > MAX_QUOTED_LENGTH ? '…' : '';
  return characters.slice(0, MAX_QUOTED_LENGTH).join('') + cut || undefined;
}

/** Undefined if the phone cannot tell, which is neither a pass nor a failure. */
async function checkOnce(
  inspector: Inspector,
  checks: readonly Check[],
  { secrets = new Secrets(), signal }: CheckOptions,
): Promise<CheckResult[] | undefined> {
  const [app, texts] = await Promise.all([
    checks.some(({ kind }) => kind === 'app') ? inspector.foregroundApp(signal) : '',
    checks.some(({ kind }) => kind !== 'app') ? inspector.visibleTexts(signal) : [],
  ]);
  if (app === undefined || texts === undefined) return undefined;
  return checks.map(({ kind, expected }) => {
    if (kind === 'app') return { kind, expected, passed: app === expected, actual: app };
    // Each errs towards failing: `text` needs whole words, and `no-text` objects to any part of one.
    const found = texts.filter((text) =>
      (kind === 'text' ? hasWords : hasPart)(text, secrets.reveal(expected)),
    );
    if (found.length > 0 === (kind === 'text')) return { kind, expected, passed: true };
    return {
      kind,
      expected,
      passed: false,
      actual: quoteFor(expected, kind === 'text' ? texts : found, secrets),
    };
  });
}

/** Asks the phone itself whether each check holds. */
export async function runChecks(
  inspector: Inspector,
  checks: readonly Check[],
  options: CheckOptions = {},
): Promise<CheckResult[]> {
  const deadline = performance.now() + (options.patienceMs ?? 3000);
  for (;;) {
    const isLast = performance.now() >= deadline;
    const results = await checkOnce(inspector, checks, options);
    if (results && (isLast || results.every(({ passed }) => passed))) return results;
    if (isLast) break;
    await delay(POLL_MS, undefined, { signal: options.signal });
  }
  throw new IshiftError(
    'device/cannot-check',
    'The phone did not say which app or what text is on its screen, so the result cannot be checked.',
    'Turn off animations in the developer options, and stop any other automation that is using the phone.',
  );
}

export function describeCheck({ kind, expected, passed, actual }: CheckResult): string {
  if (kind === 'app') return passed ? `${expected} is in front.` : `${actual} is in front, not ${expected}.`;
  const verdict = `"${expected}" is ${passed === (kind === 'text') ? '' : 'not '}on the screen.`;
  if (actual === undefined || actual === expected) return verdict;
  return `${verdict} ${kind === 'text' ? 'The nearest text is' : 'It is in'} ${JSON.stringify(actual)}.`;
}
