import type { Action, Point } from '../../actions/action.js';
import { IshiftError } from '../../errors.js';
import { actionOf, BARE_TYPES, DECIMALS, formatAnswer, formatPoint, SWIPES } from '../action-string.js';
import { MARKERS } from './prompt.js';

/** Constrained decoding. Text may be split between calls only beside a digit, where the tokenizer splits it too. */
export interface Writer {
  /** Makes the model write one of the texts, and gives its index. No text may be a prefix of another. */
  choose(texts: readonly string[]): Promise<number>;
  /** Has the model write up to a double quote. Undefined if it goes on past `limit` tokens. */
  writeUntilQuote(limit: number): Promise<string | undefined>;
}

const MAX_TYPED_TOKENS = 200;
const DIGITS = [...'0123456789'];
const BETWEEN_POINTS = ']", "lift_point": "[';

/** The fixed start of the answer for an action type, up to the model's next choice. */
function openingOf(type: string): string {
  const answer = formatAnswer({ type });
  if (type === 'DUAL_POINT') return answer.slice(0, answer.indexOf('-1.0'));
  return type === 'TYPE' ? answer.slice(0, -1) : answer + MARKERS.end;
}

const TYPES = ['DUAL_POINT', 'TYPE', ...BARE_TYPES.keys()];

/** What every answer starts with. */
export const FIRST_WORD = 'Action';

/** A number in 0..1, and the text after it. */
async function writeNumber(writer: Writer, after: string): Promise<number> {
  if ((await writer.choose(['0.', `1.0${after}`])) === 1) return 1;
  let digits = '';
  for (;;) {
    const options = [...(digits.length < DECIMALS ? DIGITS : []), ...(digits ? [after] : [])];
    const next = options[await writer.choose(options)]!;
    if (next === after) return Number(`0.${digits}`);
    digits += next;
  }
}

/** The finger lifts where it touched, or at the end of a swipe that starts there. For a tap the model is not asked. */
async function writeLift(writer: Writer, from: Point): Promise<Point> {
  const swipe = Object.values(SWIPES).find((path) => formatPoint(path.from) === formatPoint(from));
  const lifts = swipe ? [from, swipe.to] : [from];
  return lifts[await writer.choose(lifts.map(formatPoint))]!;
}

/** Decodes greedily, among only the strings that the model was taught. */
export async function writeAction(writer: Writer): Promise<Action> {
  const type = TYPES[await writer.choose(TYPES.map(openingOf))]!;
  if (type === 'DUAL_POINT') {
    const y = await writeNumber(writer, ', ');
    const from = { x: await writeNumber(writer, BETWEEN_POINTS), y };
    return actionOf({ type, from, to: await writeLift(writer, from) })!;
  }
  const text = type === 'TYPE' ? await writer.writeUntilQuote(MAX_TYPED_TOKENS) : '';
  if (text !== undefined) return actionOf({ type, text })!;
  throw new IshiftError(
    'model/unreadable-reply',
    `The model's text to type had not ended after ${MAX_TYPED_TOKENS} tokens.`,
    'Put the text in quotes in the goal, or try a higher precision.',
  );
}
