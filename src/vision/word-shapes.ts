import { cheapest } from './boxes.js';
import { type Choice, type Glyph, UNREAD } from './transcript.js';

// "O", "o" and "0" are close calls, as are most Cyrillic letters and their capitals. The rest of the word settles them.

type Shape = 'start' | 'lower' | 'capital' | 'capitals' | 'digit';

/** How usual each step is inside a word. */
const STEPS: Record<Shape, Partial<Record<Shape, number>>> = {
  start: { lower: 1, capital: 1, digit: 1 },
  lower: { lower: 1, capital: 0.1, digit: 0.1 },
  capital: { lower: 1, capitals: 1, digit: 0.2 },
  capitals: { lower: 0.01, capitals: 1, digit: 0.2 },
  digit: { lower: 0.2, capital: 0.2, digit: 1 },
};

const LEAST_CAPITAL = 0.02;

export interface Spelling {
  readonly choices: readonly Choice[];
  /** The logarithm of its probability. */
  readonly fit: number;
}

function shapeAfter(before: Shape, character: string): Shape {
  if (/\d/.test(character)) return 'digit';
  if (!/\p{Lu}/u.test(character)) return 'lower';
  return before === 'capital' || before === 'capitals' ? 'capitals' : 'capital';
}

interface Path {
  readonly shape: Shape;
  readonly fit: number;
  readonly choice?: Choice;
  readonly before?: Path;
}

/** Viterbi's algorithm, over the shapes. */
export function likeliestWord(glyphs: readonly Glyph[]): Spelling {
  let paths: Path[] = [{ shape: 'start', fit: 0 }];
  for (const glyph of glyphs) {
    const best = new Map<Shape, Path>();
    for (const before of paths)
      for (const choice of glyph.length > 0 ? glyph : [UNREAD]) {
        const shape = shapeAfter(before.shape, choice.character);
        const fit = before.fit + Math.log((choice.probability + 1e-9) * STEPS[before.shape][shape]!);
        if (fit > (best.get(shape)?.fit ?? -Infinity)) best.set(shape, { shape, fit, choice, before });
      }
    paths = [...best.values()];
  }
  const last = cheapest(paths, ({ fit }) => -fit)!;
  const choices: Choice[] = [];
  for (let path = last; path.before; path = path.before) choices.push(path.choice!);
  return { choices: choices.reverse(), fit: last.fit };
}

/** Most fonts draw "I", "l" and "|" alike. Alone, or before a consonant, such a stroke is most often an "I". */
export function withLikelyStrokes(line: readonly Glyph[]): Glyph[] {
  const characterAt = (at: number): string => line[at]?.[0]!.character ?? ' ';
  return line.map((glyph, at) => {
    const capital = glyph.find(({ character }) => character === 'I');
    const startsWord = /[^\p{L}\d]/u.test(characterAt(at - 1)) && !/\d/.test(characterAt(at - 2));
    const suitsCapital = startsWord && /[ ?!cdfgmnprstv]/.test(characterAt(at + 1));
    if (!capital || !suitsCapital || !/[l|]/.test(characterAt(at)) || capital.probability < LEAST_CAPITAL)
      return glyph;
    return [capital, ...glyph.filter(({ character }) => !/[Il|]/.test(character))];
  });
}
