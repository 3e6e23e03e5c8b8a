import { CHECK_PATIENCE_MS, describeCheck, runChecks } from './checks.js';
import type { LoopOptions, LoopParts } from './options.js';
import type { Ending } from './policy.js';
import { withoutQuotes } from './words.js';

// A read-only goal states something about the screen, and must change nothing to make it true.

const READ_ONLY =
  /^(?:please\s+)?(?:(?:verify|assert|expect)(?:\s+(?:that|whether|if))?|check\s+(?:that|whether|if)|(wait)\s+(?:for|until|till))\s+/i;

// Between single quotes, another may stand only inside a word, as in "can't".
const SINGLE = String.raw`['‘](?<single>(?:[^"“”'‘’]|(?<=\p{L})['’](?=\p{L}))+)['’]`;
const QUOTED = String.raw`(?:the )?(?:["“](?<quoted>[^"“”]+)["”]|${SINGLE})(?: (?:text|button|label|message|switch|toggle))?`;
const IS = String.raw`(?:is|are|to be|has|to|does)(?<not> not| no longer|n't)?`;
const SHOWN = 'shown|visible|displayed|present|there|on the screen|appear(?:s|ed)?';
const GONE = 'gone|hidden|absent|disappear(?:s|ed)?|go(?:es)? away';
const ABOUT_TEXT = new RegExp(`^${QUOTED}(?:(?: ${IS})? (?:${SHOWN}|(?<gone>${GONE})))?$`, 'iu');
const ABOUT_SWITCH = new RegExp(
  `^(?:${QUOTED}|(?:the )?(?<bare>[^"“”]+?)(?: switch| toggle)?) ${IS} (?:turned |switched )?(?:on|checked|(?<gone>off|unchecked))$`,
  'iu',
);

const STATES =
  /\b(?:is|are|should(?:n['’]t)?|must|until|till)\b|^(?:please )?(?:confirm|validate|ensure|make sure|await|see|check for|does|(?:do|can) you see)\b/i;
const ASKS = /\b(?:what|how|which)\b/i;

/** How long a goal waits, unless its run has a time limit. */
export const WAIT_LIMIT_MS = 30_000;

/** A statement that the phone can bear out. `state` is false for a text that is gone, or a switch that is off. */
export interface Claim {
  readonly about: 'text' | 'switch';
  readonly label: string;
  readonly state: boolean;
  readonly waits: boolean;
}

export const isQuestion = (goal: string): boolean =>
  /^(?:what|which|who|when|where|how (?:much|many))\b/i.test(goal);

export const isReadOnly = (goal: string): boolean => READ_ONLY.test(goal);

/** The words that make a goal read-only, such as "verify that ". */
export const openingOf = (goal: string): string | undefined => READ_ONLY.exec(goal)?.[0];

export const isWait = (goal: string): boolean => READ_ONLY.exec(goal)?.[1] !== undefined;

/** Undefined for any other goal, read-only or not. */
export function claimOf(goal: string): Claim | undefined {
  const opening = READ_ONLY.exec(goal);
  if (!opening) return undefined;
  const statement = goal
    .slice(opening[0].length)
    .replace(/\s+/g, ' ')
    .replace(/[.!?]$/, '');
  const aboutText = ABOUT_TEXT.exec(statement);
  const { quoted, single, bare, not, gone } = (aboutText ?? ABOUT_SWITCH.exec(statement))?.groups ?? {};
  const label = quoted ?? single ?? bare;
  // With a verb in it, it is the first of two statements.
  if (label === undefined || / (?:is|are|to be) /i.test(bare ?? '')) return undefined;
  return { about: aboutText ? 'text' : 'switch', label, state: !not === !gone, waits: !!opening[1] };
}

/** Whether only a model can say that a read-only goal holds. */
export const needsJudging = (goal: string): boolean => isReadOnly(goal) && !claimOf(goal);

/** Whether a goal that is not read-only still states something, as `"Saved" should be shown` does. */
export const isStatement = (goal: string): boolean =>
  !isReadOnly(goal) && STATES.test(withoutQuotes(goal)) && !ASKS.test(withoutQuotes(goal));

/** How the run ends if the phone does not bear a claim out. It keeps trying, and for a wait much longer. */
export async function disprove(
  { about, label, state, waits }: Claim,
  { device, secrets, readings }: LoopParts,
  { checkPatienceMs = CHECK_PATIENCE_MS, timeoutMs = WAIT_LIMIT_MS }: LoopOptions,
  signal: AbortSignal,
): Promise<Ending | undefined> {
  const patienceMs = waits ? timeoutMs : checkPatienceMs;
  const kind = about === 'text' ? (state ? 'text' : 'no-text') : state ? 'checked' : 'unchecked';
  const [result] = await runChecks(device, [{ kind, expected: label }], {
    secrets,
    readings,
    signal,
    patienceMs,
  });
  if (result!.passed) return undefined;
  return { type: 'end', outcome: waits ? 'timed-out' : 'check-failed', reason: describeCheck(result!) };
}
