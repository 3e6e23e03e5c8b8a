import type { Vocabulary } from '../tokenizer.js';

// How much of a word of the goal, and of a text on the screen, MiniLM is given.

const WORD_PIECES = 8;
export const TEXT_PIECES = 22;

export function piecesOfWord({ encode, idOf }: Vocabulary, word: string): number[] {
  const pieces = encode(word).slice(0, WORD_PIECES);
  return pieces.length > 0 ? pieces : [idOf('[UNK]')!];
}

export const piecesOfText = ({ encode }: Vocabulary, text: string): number[] =>
  encode(text).slice(0, TEXT_PIECES);
