import { setTimeout as delay } from 'node:timers/promises';
import escapeRegExp from 'escape-string-regexp';
import type { Device, Inspector } from '../device/device.js';
import type { Expectation } from '../episode/goal.js';
import type { CheckResult } from '../episode/schema.js';
import { IshiftError } from '../errors.js';
import { assertPattern, matching } from './pattern.js';
import { PLACEHOLDER, Secrets } from './secrets.js';
import { look, type LookOptions } from './sight/look.js';
import { comparable, contentOf, controlsCalled, thingsCalled, type Sight } from './sight/thing.js';
import { asDrawn, hasPart, hasWords, nearestText, plain } from './words.js';

export type Check = Pick<CheckResult, 'kind' | 'expected' | 'label'>;

export interface CheckOptions extends Omit<LookOptions, 'screen'> {
  readonly secrets?: Secrets;
  /** How long a check that fails is tried again, since an app may still be loading. */
  readonly patienceMs?: number;
}

/** `actual` is not yet safe to quote. */
type Finding = Pick<CheckResult, 'passed' | 'actual'>;

export const CHECK_PATIENCE_MS = 3000;
const POLL_MS = 250;
const MAX_QUOTED_LENGTH = 200;

/** What a check of a control passes on. */
const STATES = { checked: 'on', unchecked: 'off', enabled: 'enabled', disabled: 'disabled' } as const;

const isAboutState = (kind: Check['kind']): kind is keyof typeof STATES => kind in STATES;

export function checksOf(expectation: Expectation): Check[] {
  const {
    app,
    field = {},
    text,
    noText,
    exact,
    matches,
    checked,
    unchecked,
    enabled,
    disabled,
  } = expectation;
  const given = { text, 'no-text': noText, exact, matches, checked, unchecked, enabled, disabled };
  const lists = Object.entries(given) as [Check['kind'], Expectation['text']][];
  return [
    ...(app ? [{ kind: 'app', expected: app.trim() } as const] : []),
    ...lists.flatMap(([kind, texts = []]) => [texts].flat().map((expected) => ({ kind, expected }))),
    ...Object.entries(field).map(([label, expected]) => ({ kind: 'field', expected, label }) as const),
  ];
}

/** Refuses a check that could not be made, before any phone is opened. */
export function assertChecks(checks: readonly Check[]): void {
  for (const { kind, expected } of checks)
    if (kind === 'matches') assertPattern(expected.replace(PLACEHOLDER, 'x'));
}

/** The text that best explains a failure. Nothing that could reveal a secret is quoted. */
export function quoteFor(
  expected: string,
  texts: readonly string[],
  sight: Sight,
  secrets: Secrets,
): string | undefined {
  // The text nearest to a secret is probably a damaged copy, which redaction would miss.
  if (secrets.areHiddenIn(expected) || (sight.read && !secrets.known.isEmpty)) return undefined;
  // Any of the texts could be a field's, which may cut a secret short or space it out.
  const views = texts.map((text) => ({ text, description: '', className: 'EditText', password: false }));
  const telling = secrets.known.viewsShowing(views);
  const safe = views.filter((view) => !telling.includes(view)).map(({ text }) => text);
  const nearest = nearestText(safe, secrets.reveal(expected));
  if (nearest === undefined) return undefined;
  const characters = [...nearest];
  return characters.slice(0, MAX_QUOTED_LENGTH).join('') + (characters.length > MAX_QUOTED_LENGTH ? '…' : '');
}

/** The states of all that has this label. A title may have a button's words, and a button decides before it. */
function statesOf(kind: keyof typeof STATES, label: string, sight: Sight): string[] {
  const switches = controlsCalled(sight, 'switch', label);
  if (kind === 'checked' || kind === 'unchecked')
    return switches.map(({ checked }) => (checked ? 'on' : 'off'));
  const called = thingsCalled(sight, label);
  const ranks = [
    called.filter((thing) => thing.kind !== 'text' || thing.enabled === false),
    switches,
    called,
  ];
  const found = ranks.find((some) => some.length > 0) ?? [];
  return found.flatMap(({ enabled }) => (enabled === undefined ? [] : enabled ? 'enabled' : 'disabled'));
}

/** Undefined if a line that the reader is unsure of could change the answer. */
async function judge(
  { kind, expected, label = '' }: Check,
  sight: Sight,
  secrets: Secrets,
): Promise<Finding | undefined> {
  const quote = (texts: readonly string[]) => quoteFor(expected, texts, sight, secrets);
  const unless = (finding: Finding) => (sight.read?.hasDoubts ? undefined : finding);
  const isSame = (a: string, b: string): boolean => plain(a) === plain(b);
  const wanted = secrets.reveal(expected);

  if (isAboutState(kind)) {
    const [actual, ...others] = new Set(statesOf(kind, wanted, sight));
    if (actual === undefined && sight.read && kind.endsWith('abled')) return undefined;
    if (actual === undefined || others.length > 0) return unless({ passed: false });
    return actual === STATES[kind] ? { passed: true } : { passed: false, actual };
  }
  if (kind === 'field') {
    const name = secrets.reveal(label);
    const [field, ...others] = controlsCalled(sight, 'field', name);
    if (!field || others.length > 0) return unless({ passed: false });
    const content = contentOf(sight, field, name);
    if (asDrawn(content) === asDrawn(wanted)) return { passed: true };
    return { passed: false, actual: quote([content]) };
  }
  // Each errs towards failing: `text` needs whole words, and `no-text` objects to any part of one.
  const holds = kind === 'text' ? hasWords : kind === 'exact' ? isSame : hasPart;
  const search = (texts: readonly string[]): string[] =>
    kind === 'matches'
      ? matching(secrets.reveal(expected, escapeRegExp), texts.map(asDrawn))
      : texts.filter((text) => holds(comparable(sight, text), comparable(sight, wanted)));
  const found = search(sight.texts);
  if (found.length === 0 && search((await sight.unlisted?.()) ?? []).length > 0)
    return { passed: kind !== 'no-text' };
  if (kind === 'no-text')
    return found.length > 0 ? { passed: false, actual: quote(found) } : unless({ passed: true });
  return found.length > 0 ? { passed: true } : unless({ passed: false, actual: quote(sight.texts) });
}

/** Has undefined for a check that cannot tell, which is neither a pass nor a failure. */
async function checkOnce(
  device: Device & Inspector,
  checks: readonly Check[],
  { secrets = new Secrets(), ...options }: CheckOptions,
): Promise<(CheckResult | undefined)[]> {
  const [app, sight] = await Promise.all([
    checks.some(({ kind }) => kind === 'app') ? device.foregroundApp(options.signal) : undefined,
    checks.some(({ kind }) => kind !== 'app') ? look(device, options) : undefined,
  ]);
  const results = checks.map(async (check) => {
    const { kind, expected, label } = check;
    const ofApp = app === undefined ? undefined : { passed: app === expected, actual: app };
    const finding = kind === 'app' ? ofApp : sight && (await judge(check, sight, secrets));
    return finding && { kind, expected, ...(label !== undefined && { label }), ...finding };
  });
  return Promise.all(results);
}

/** Asks the phone itself whether each check holds. */
export async function runChecks(
  device: Device & Inspector,
  checks: readonly Check[],
  options: CheckOptions = {},
): Promise<CheckResult[]> {
  const deadline = performance.now() + (options.patienceMs ?? CHECK_PATIENCE_MS);
  for (;;) {
    const isLast = performance.now() >= deadline;
    const results = await checkOnce(device, checks, options);
    const known = results.filter((result) => result !== undefined);
    if (results.every((result) => result?.passed)) return known;
    // One check that surely fails decides, whatever the others would have said.
    if (isLast && known.some(({ passed }) => !passed)) return known;
    if (isLast) throw cannotCheck(checks[results.indexOf(undefined)]!);
    await delay(POLL_MS, undefined, { signal: options.signal });
  }
}

function cannotCheck({ kind, expected }: Check): IshiftError {
  const why =
    kind === 'app'
      ? 'The phone did not say which app is in front'
      : 'The phone did not list what is on its screen, and not all of it could be read from the pixels';
  return new IshiftError(
    'device/cannot-check',
    `${why}, so "${expected}" cannot be checked.`,
    'Turn off animations in the developer options, and stop any other automation that is using the phone. In a game, check for a text that is there.',
  );
}

export function describeCheck({ kind, expected, label, passed, actual }: CheckResult): string {
  if (kind === 'app') return passed ? `${expected} is in front.` : `${actual} is in front, not ${expected}.`;
  if (isAboutState(kind)) {
    const what = kind.endsWith('checked') ? 'switch' : 'control';
    if (passed || actual) return `"${expected}" is ${actual ?? STATES[kind]}.`;
    return `No one ${what} called "${expected}" could be read on the screen.`;
  }
  if (kind === 'field') {
    if (passed) return `"${label}" holds "${expected}".`;
    return actual === undefined
      ? `No one field called "${label}" holds "${expected}".`
      : `"${label}" holds ${JSON.stringify(actual)}, not "${expected}".`;
  }
  const subject = {
    text: `"${expected}"`,
    'no-text': `"${expected}"`,
    exact: `Exactly "${expected}"`,
    matches: `A match of /${expected}/`,
  };
  const verdict = `${subject[kind]} is ${passed === (kind !== 'no-text') ? '' : 'not '}on the screen.`;
  if (actual === undefined || actual === expected) return verdict;
  return `${verdict} ${kind === 'no-text' ? 'It is in' : 'The nearest text is'} ${JSON.stringify(actual)}.`;
}
