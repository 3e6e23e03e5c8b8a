import { distance } from 'fastest-levenshtein';
import { IshiftError } from '../errors.js';
import { focusedField, isField, isMasked, textsOf, type UiNode } from './ui-tree.js';

// Judges typing by the UI tree from before and after it. No message quotes the text, which may be a secret.

/**
 * - `intact`: the field holds its old text and the new.
 * - `garbled`: what was added is the new text with characters lost, swapped or doubled, so it may be erased.
 * - `different`: it is wrong, and erasing could cost text that was there before.
 * - `unknown`: the field hides its text, or the app has moved on.
 */
export type ReadBack = 'intact' | 'garbled' | 'different' | 'unknown';

type Shown = Pick<UiNode, 'text' | 'password'>;

/**
 * What must become of the text that a field showed before typing.
 * - `kept`: it is the field's own, and none of it is selected.
 * - `replaced`: it was to be erased.
 * - `either`: it may be only a hint, or a selection that typing replaces.
 */
export type OldText = 'kept' | 'replaced' | 'either';

/** Where the old text is not known, a damaged copy must have more than this share of the text. */
const MIN_SHARE = 0.5;

const lengthOf = (text: string): number => [...text].length;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]/gu, '');

const isMadeOf = (text: string, typed: string): boolean =>
  [...text.toLowerCase()].every((character) => typed.toLowerCase().includes(character));

/** What `now` has gained on `old`, for each place where the cursor could have been. None if `old` is gone. */
function insertions(old: string, now: string): string[] {
  const length = now.length - old.length;
  const found = [];
  for (let at = 0; length >= 0 && at <= old.length && now[at - 1] === old[at - 1]; at++) {
    if (now.endsWith(old.slice(at))) found.push(now.slice(at, at + length));
  }
  return found;
}

/** A field may change case, add separators to a number, or add to the text, as a unit or a completion does. */
function holds(shown: string, typed: string): boolean {
  const [text, wanted] = [shown.toLowerCase(), typed.toLowerCase()];
  // Extra characters that are all the text's own are doubled keys.
  if (isMadeOf(text, wanted)) return text === wanted;
  // A point or a comma that was typed may be a decimal one.
  const bare = (some: string): string =>
    some.replace(/[^\p{L}\p{M}\p{N}]/gu, (sign) =>
      '.,'.includes(sign) && wanted.includes(sign) ? sign : '',
    );
  const isFormatted = !isMadeOf(text.replace(/[\p{L}\p{M}\p{N}]/gu, ''), wanted);
  return text.includes(wanted) || (isFormatted && bare(wanted) !== '' && bare(text).includes(bare(wanted)));
}

function readPassword(dots: number, typed: number, old?: Shown): ReadBack {
  const added = dots - (old && isMasked(old) ? lengthOf(old.text) : 0);
  if (added === typed) return 'intact';
  // If the dots alone are as many as the keys, the old text may have been replaced.
  return added > (old ? 0 : MIN_SHARE * typed) && dots !== typed ? 'garbled' : 'different';
}

/** The letters and digits of `old` that are still before or after the typed text. */
function leftOver(old: string, now: string, typed: string): string {
  const [was, shown, wanted] = [lettersOf(old), lettersOf(now), lettersOf(typed)];
  const places = [shown.indexOf(wanted), shown.lastIndexOf(wanted)].filter((at) => at >= 0);
  const leftAt = (at: number): string => {
    const [start, end] = [shown.slice(0, at), shown.slice(at + wanted.length)];
    return (was.startsWith(start) ? start : '') + (was.endsWith(end) ? end : '');
  };
  return places.map(leftAt).sort((a, b) => b.length - a.length)[0] ?? '';
}

/** A field may regroup its old digits, or drop a leading zero. */
const isLost = (old: string, now: string): boolean =>
  !/^0*$/.test(lettersOf(old)) && insertions(lettersOf(old), lettersOf(now)).length === 0;

/** `old` is the same field before typing. */
export function readBack(field: Shown, typed: string, old?: Shown, mustKeep = false): ReadBack {
  const { text, password } = field;
  if (isMasked(field) && (password || !isMadeOf(text, typed)))
    return readPassword(lengthOf(text), lengthOf(typed), old);
  const gains = old?.text ? insertions(old.text, text) : [];
  const candidates = gains.length > 0 ? gains : [text];
  if (mustKeep && old && !password && isLost(old.text, text)) return 'different';
  const isAllOfIt = text.toLowerCase() === typed.toLowerCase() && !(mustKeep && gains.length > 0);
  if (isAllOfIt || candidates.some((added) => holds(added, typed))) return 'intact';
  if (password && (text === '' || !old)) return 'unknown';

  if (!candidates.some((added) => added !== '' && isMadeOf(added, typed))) return 'different';
  // What looks like old text may be a part of the new, and one delete key erases a whole emoji.
  if (gains.length > 0 && (isMadeOf(text, typed) || /\p{Extended_Pictographic}|\p{M}|\p{RI}/u.test(typed)))
    return 'different';
  const share = 1 - distance(text.toLowerCase(), typed.toLowerCase()) / typed.length;
  return old || share > MIN_SHARE ? 'garbled' : 'different';
}

export interface TypingResult {
  readonly verdict: ReadBack;
  /** The focused field's text, and how many of its characters were there before. */
  readonly text: string;
  readonly kept: number;
  /** All of the text that was to be replaced is still there. */
  readonly isAppended?: boolean;
}

/** The page's own words before and after typing. */
export type Labels = readonly [before: readonly string[], after: readonly string[]];

const labelsOf = (nodes: readonly UiNode[]): string[] => textsOf(nodes.filter((node) => !isField(node)));

/** Whether the app took the text and reacted: it made a chip of it, or submitted a code and cleared or left the page. */
function hasMovedOn(labels: Labels, changed: readonly UiNode[], typed: string): boolean {
  // Digits are left out, since a clock or a countdown changes by itself.
  const [was = [], now = []] = labels.map((texts) => texts.map((text) => text.replace(/\d/g, '')));
  if (changed.length === 0) return was.join() !== now.join();
  const isOtherPage = 2 * was.filter((label) => now.includes(label)).length < was.length;
  return isOtherPage && !changed.some((field) => isMasked(field) || isMadeOf(field.text, typed));
}

/**
 * For typing with no tree from before it: whether the text is whole in the fields that may have taken it, or the app
 * has moved on. `written` is the focused field, if its cursor follows some text.
 */
export function wasTaken(after: readonly UiNode[], typed: string, labels: Labels, written?: UiNode): boolean {
  const isPart = (node: UiNode): boolean =>
    isField(node) && node.text !== '' && node.text !== node.hint && isMadeOf(node.text, typed);
  const changed = after.filter((node) => node === written || isPart(node));
  const joined = { text: changed.map(({ text }) => text).join(''), password: false };
  const isWhole = [joined, ...(written ? [written] : [])].some(
    (field) => readBack(field, typed) === 'intact',
  );
  return isWhole || hasMovedOn(labels, changed, typed);
}

export function judgeTyping(
  before: readonly UiNode[],
  after: readonly UiNode[],
  typed: string,
  oldText: OldText = 'either',
): TypingResult {
  if (oldText !== 'replaced') return judgeAdding(before, after, typed, oldText === 'kept');
  const old = focusedField(before);
  const emptied = before.map((node) => (node === old ? { ...node, text: '' } : node));
  const result = judgeAdding(emptied, after, typed, false);
  const left = old && result.verdict !== 'unknown' ? leftOver(old.text, result.text, typed) : '';
  return left ? { ...result, verdict: 'garbled', isAppended: left === lettersOf(old!.text) } : result;
}

function judgeAdding(
  before: readonly UiNode[],
  after: readonly UiNode[],
  typed: string,
  mustKeep: boolean,
): TypingResult {
  const [was, now] = [before.filter(isField), after.filter(isField)];
  const [from, to] = [was, now].map((fields) => fields.findLastIndex(({ focused }) => focused)) as [
    number,
    number,
  ];
  const isSameForm = was.length === now.length;
  const old = isSameForm && from === to ? was[from] : undefined;
  const field = now[to];
  const text = field?.text ?? '';
  const isKept = old && (isMasked(old) || insertions(old.text, text).length > 0);
  const result = (verdict: ReadBack): TypingResult => ({
    verdict,
    text,
    kept: isKept ? lengthOf(old.text) : 0,
  });

  if (field && (old || !isSameForm)) {
    const verdict = readBack(field, typed, old, mustKeep);
    if (verdict !== 'different') return result(verdict);
  }
  const changed = now.filter(
    (each, at) =>
      each.text !== '' &&
      (isSameForm ? each.text !== was[at]!.text : !was.some((other) => other.text === each.text)),
  );
  // The focus has moved on, as it does through the boxes of a code.
  const joined = { text: changed.map((each) => each.text).join(''), password: false };
  if (!old && readBack(joined, typed, isSameForm ? was[from] : undefined) === 'intact')
    return result('intact');
  return result(hasMovedOn([labelsOf(before), labelsOf(after)], changed, typed) ? 'unknown' : 'different');
}

/** For a result that does not come from lost keys: whether the field only dropped spacing, or completed the text. */
export function isFieldsRule({ text, kept, isAppended }: TypingResult, typed: string): boolean {
  const bare = (some: string): string => some.toLowerCase().replace(/[\s()]|(?<=\d)-/g, '');
  return !isAppended && bare([...text].slice(kept).join('')).includes(bare(typed));
}

export function noField(): IshiftError {
  return new IshiftError(
    'device/no-field',
    'No text field has the focus, so the text was not typed.',
    'Tap a field before typing.',
  );
}

export function wrongText(serial: string): IshiftError {
  return new IshiftError(
    'device/text-garbled',
    `The field on ${serial} does not hold the text as it was typed. It lost keys, or it limits or rewrites its text.`,
    'Type only what the field accepts. If keys were lost, let the app finish loading, or give an emulator more cores.',
  );
}
