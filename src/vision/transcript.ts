import type { Description } from './weights.js';

const [BLANK, IDEOGRAPH, HANGUL, UNKNOWN] = [0, 1, 2, 3];
const FIRST_SYMBOL = 4;
const FIRST_SYLLABLE = 0xac00;
/** Stands for a character that has no class, such as a rare ideograph. */
export const UNREAD: Choice = { character: '\ufffd', probability: 0 };
const SURELY_UNKNOWN = 0.7;

/** The reader's outputs for one line. */
export interface Frames {
  /** Each frame's likeliest classes, best first, and their probabilities. */
  readonly symbols: Int32Array;
  readonly probabilities: Float32Array;
  readonly choices: number;
  /** Which ideograph or syllable it is, for each frame that holds one. They start at index 1. */
  readonly characters: Int32Array;
  readonly sureness: Float32Array;
}

export interface Choice {
  readonly character: string;
  readonly probability: number;
}

/** What one place in a line may be, best first. */
export type Glyph = readonly Choice[];

/** A line's glyphs from left to right, or nothing if it is in a script that the reader lacks. */
export function transcribe(
  frames: Frames,
  { symbols, ideographs }: Pick<Description, 'symbols' | 'ideographs'>,
): Glyph[] | undefined {
  const glyphs: Glyph[] = [];
  let wide = 0;
  for (let at = 0; at < frames.symbols.length; at += frames.choices) {
    const [best, probability] = [frames.symbols[at]!, frames.probabilities[at]!];
    if (best === UNKNOWN && probability > SURELY_UNKNOWN) return undefined;
    if (best === BLANK) continue;
    const glyph = [...frames.symbols.subarray(at, at + frames.choices)].flatMap((symbol, rank): Choice[] =>
      symbol < FIRST_SYMBOL
        ? []
        : [{ character: symbols[symbol - FIRST_SYMBOL]!, probability: frames.probabilities[at + rank]! }],
    );
    if (best === IDEOGRAPH || best === HANGUL) {
      const which = frames.characters[++wide]!;
      const character = best === HANGUL ? String.fromCharCode(FIRST_SYLLABLE + which) : ideographs[which - 1];
      glyph.unshift(character ? { character, probability: probability * frames.sureness[wide]! } : UNREAD);
    } else if (best === UNKNOWN) glyph.unshift(UNREAD);
    // CTC writes a glyph over one frame or several, and the surest of them speaks for it.
    if (best !== frames.symbols[at - frames.choices]) glyphs.push(glyph);
    else if (glyph[0]!.probability > glyphs.at(-1)![0]!.probability) glyphs[glyphs.length - 1] = glyph;
  }
  return glyphs;
}

/** How unsure the reader is of a whole line, as minus the logarithm of its probability. */
export function doubtOf({ symbols, probabilities, choices, sureness }: Frames): number {
  let [doubt, wide] = [0, 0];
  for (let at = 0; at < symbols.length; at += choices) {
    const [best, second] = [symbols[at]!, symbols[at + 1]!];
    // At a glyph's edge, the glyph and a blank give the same text.
    const glyph = best === BLANK ? second : second === BLANK ? best : -1;
    const isEdge = glyph === symbols[at - choices] || glyph === symbols[at + choices];
    doubt -= Math.log(probabilities[at]! + (isEdge ? probabilities[at + 1]! : 0));
    if (best === IDEOGRAPH || best === HANGUL) doubt -= Math.log(sureness[++wide]!);
  }
  return doubt;
}
