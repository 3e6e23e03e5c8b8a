import { IshiftError } from '../../errors.js';
import { fieldsOf, formatFields } from '../action-string.js';
import { HISTORY_LENGTH, type PastAction } from '../model.js';
import type { Vocabulary } from '../tokenizer.js';

export const MAX_GOAL_TOKENS = 512;

/** No token has more characters, so a huge goal is refused without being encoded. */
const LONGEST_TOKEN = 128;
const MAX_PAST_TEXT = 1000;

/** The authors' tokens for the paper's symbols. */
export const MARKERS = {
  image: '<|image_pad|>',
  bot: '<|start-latent|>',
  latent: '<|latent|>',
  eot: '<|end-latent|>',
  bop: '<|detection_action_start|>',
  ctrl: '<|detection_action|>',
  eop: '<|detection_action_end|>',
  feature: '<|detection_image_pad|>',
  end: '<|im_end|>',
} as const;

const nextTurn = (role: string): string => `${MARKERS.end}\n<|im_start|>${role}\n`;

const REQUEST =
  'Require additional perception features if required and then answer the question based on your ' +
  'observations or answer the question directly if additional perception features are not required';

/** The text round the question, the image tokens, the thoughts and the perception features. */
export const FIXED_TEXT = {
  beforeImage: `<|im_start|>system\nYou are a helpful assistant.${nextTurn('user')}<|vision_start|>`,
  afterImage: '<|vision_end|>',
  beforeThoughts: `${nextTurn('assistant')}${MARKERS.bot}`,
  afterThoughts: `${MARKERS.eot}${nextTurn('user')}${REQUEST}${nextTurn('assistant')}`,
  beforeFeatures: `${MARKERS.eop}${nextTurn('user')}<|vision_start|>`,
  afterFeatures: `<|vision_end|>${nextTurn('assistant')}`,
} as const;

export interface Tokens {
  readonly markers: Record<keyof typeof MARKERS, number>;
  readonly fixed: Record<keyof typeof FIXED_TEXT, number[]>;
}

function mapValues<Key extends string, Value>(texts: Record<Key, string>, change: (text: string) => Value) {
  return Object.fromEntries(
    Object.entries<string>(texts).map(([key, text]) => [key, change(text)]),
  ) as Record<Key, Value>;
}

/** The ids come from the checkpoint's own tokenizer. `folder` names it in the error. */
export function tokensOf({ encode, idOf }: Vocabulary, folder: string): Tokens {
  const markers = mapValues(MARKERS, (token) => {
    const id = idOf(token);
    if (id !== undefined) return id;
    throw new IshiftError(
      'input/bad-checkpoint',
      `The tokenizer in ${folder} lacks the token ${token}.`,
      'Give an iSHIFT checkpoint. A plain Qwen2-VL must be trained into one first.',
    );
  });
  return { markers, fixed: mapValues(FIXED_TEXT, encode) };
}

/** Encodes a user's text. It is split inside each `<|`, so that it cannot spell a special token. */
export function encodeText({ encode }: Vocabulary, text: string): number[] {
  return text.split(/(?<=<)(?=\|)/).flatMap(encode);
}

/** A long press reads as a tap, and an action that the string has no words for is left out. */
function historyOf(history: readonly PastAction[]): string {
  return history
    .slice(-HISTORY_LENGTH)
    .flatMap(
      ({ action }) => fieldsOf(action.kind === 'LONG_PRESS' ? { ...action, kind: 'CLICK' } : action) ?? [],
    )
    .map((fields) => formatFields({ ...fields, text: fields.text?.slice(0, MAX_PAST_TEXT) }))
    .join('\n');
}

/** What follows the image in the first turn. */
export function questionOf(goal: string, history: readonly PastAction[]): string {
  const task = "Predict the next action to be taken according to the Goal\nLet's think step by step.";
  return `\nPrevious Actions: ${historyOf(history)}\nGoal: ${goal}\n${task}`;
}

export function encodeQuestion(
  vocabulary: Vocabulary,
  goal: string,
  history: readonly PastAction[],
): number[] {
  const tooLong = (text: string): boolean => encodeText(vocabulary, text).length > MAX_GOAL_TOKENS;
  if (goal.length > MAX_GOAL_TOKENS * LONGEST_TOKEN || tooLong(goal)) {
    throw new IshiftError(
      'usage/goal-too-long',
      `The goal is longer than the ${MAX_GOAL_TOKENS} tokens (about 350 words) that this model reads.`,
      'Split it into shorter goals, which run in order: ishift run "open settings" "tap Display".',
    );
  }
  return encodeText(vocabulary, questionOf(goal, history));
}
