import { cheapest } from './boxes.js';
import type { Choice, Glyph } from './transcript.js';
import type { Description } from './weights.js';
import { likeliestWord, type Spelling, withLikelyStrokes } from './word-shapes.js';

// Latin, Cyrillic and Greek share many shapes, and the reader has one class for each shape.
// So each word gets one script here: the one its letters allow, or else its line's, or else its screen's.

const SCRIPTS = ['Latin', 'Cyrillic', 'Greek'] as const;
type Script = (typeof SCRIPTS)[number];

const LETTERS = Object.fromEntries(SCRIPTS.map((name) => [name, new RegExp(`\\p{Script=${name}}`, 'u')]));
const IN_WORDS = /[\d\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u;
/** The only words that do mix two scripts, with letters that look like no Latin one. */
const UNIT = /^\d*(μ[gmslF]|[kM]Ω)$/;
const ARABIC_WORD = /[\u0621-\u064a\u066e-\u06d3]{2}/u;

const DIGIT = /\d/;

export interface Spelt {
  readonly text: string;
  /** The probability of its least sure character, and the mean of them all. */
  readonly least: number;
  readonly mean: number;
}

/** A word in each script that fits it best, Latin first. A sign, or a letter of another script, has one spelling. */
type Word = readonly { readonly script?: Script; readonly choices: readonly Choice[] }[];

const hasDigit = ([spelling]: Word): boolean =>
  spelling!.choices.some(({ character }) => DIGIT.test(character));

export class Speller {
  private readonly twins: Record<Script, Map<string, string>>;

  constructor({ lookAlikes }: Pick<Description, 'lookAlikes'>) {
    const twinsIn = (script: Script): Map<string, string> => {
      const [letters, symbols] = lookAlikes[script] ?? ['', ''];
      return new Map([...symbols].map((symbol, at) => [symbol, letters[at]!]));
    };
    this.twins = { Latin: twinsIn('Latin'), Cyrillic: twinsIn('Cyrillic'), Greek: twinsIn('Greek') };
  }

  /** All the lines of one screen. */
  spell(lines: readonly (readonly Glyph[])[]): Spelt[] {
    const worded = withoutStrays(lines).map((glyphs) => this.wordsOf(withLikelyStrokes(glyphs)));
    const onScreen = tally(worded.flat());
    return worded.map((words) => {
      const inLine = tally(words);
      // In any language, a code is mostly Latin, and so is a unit that stands alone with its number.
      const screenWeight = words.some(hasDigit) ? 0 : 1e-3;
      const usualness = ({ script }: Word[number]): number =>
        script ? inLine[script] + onScreen[script] * screenWeight : 0;
      const choices = words.flatMap(
        (word) => (hasDigit(word) ? word[0]! : cheapest(word, (spelling) => -usualness(spelling))!).choices,
      );
      const probabilities = choices
        .filter(({ character }) => character.trim())
        .map((each) => each.probability);
      return {
        text: inLogicalOrder(choices.map(({ character }) => character).join(''))
          .replace(/ +/g, ' ')
          .trim(),
        least: Math.min(1, ...probabilities),
        mean: probabilities.reduce((sum, each) => sum + each, 0) / probabilities.length,
      };
    });
  }

  private wordsOf(glyphs: readonly Glyph[]): Word[] {
    const inWord = (glyph?: Glyph): boolean => glyph !== undefined && IN_WORDS.test(glyph[0]!.character);
    const runs: Glyph[][] = [];
    glyphs.forEach((glyph, at) => {
      if (inWord(glyph) && inWord(glyphs[at - 1])) runs.at(-1)!.push(glyph);
      else runs.push([glyph]);
    });
    return runs.map((run) => {
      if (!inWord(run[0])) return [{ choices: [run[0]![0]!] }];
      const spellings = SCRIPTS.map((script) => ({ script, ...this.inScript(run, script) }));
      const best = Math.max(...spellings.map(({ fit }) => fit));
      return spellings.filter(({ fit }) => fit > best - Math.LN2);
    });
  }

  private inScript(word: readonly Glyph[], script: Script): Spelling {
    const isUnit = script === 'Latin' && UNIT.test(word.map(([best]) => best!.character).join(''));
    const allowed = word.map((glyph) =>
      glyph
        .map(({ character, probability }) => ({
          character: this.twins[script].get(character) ?? character,
          probability,
        }))
        .filter(({ character }) => LETTERS[script]!.test(character) || DIGIT.test(character) || isUnit),
    );
    return likeliestWord(allowed);
  }
}

/** A doubtful glyph of a script that shows nowhere else on the screen gives way to its next choice. */
function withoutStrays(lines: readonly (readonly Glyph[])[]): Glyph[][] {
  const isSure = ({ probability }: Choice): boolean => probability > 0.98;
  const sure = lines.flat().flatMap(([best]) => (isSure(best!) ? best!.character : []));
  const absent = [
    /[\p{Script=Cyrillic}\p{Script=Greek}]/u,
    /\p{Script=Arabic}/u,
    /\p{Script=Hangul}/u,
    /[\p{Script=Han}\u3000-\u30ff\uff00-\uff5e]/u,
  ].filter((script) => sure.filter((character) => script.test(character)).length < 2);
  const isStray = (choice: Choice): boolean =>
    !isSure(choice) && absent.some((script) => script.test(choice.character));
  return lines.map((glyphs) =>
    glyphs.map((glyph) => {
      const others = glyph.filter((choice) => !isStray(choice));
      return (others[0]?.probability ?? 0) > 0.02 ? others : glyph;
    }),
  );
}

/** How many words can be in only that script. */
function tally(words: readonly Word[]): Record<Script, number> {
  const count = (script: Script): number =>
    words.filter((word) => word.length === 1 && word[0]!.script === script).length;
  return { Latin: count('Latin'), Cyrillic: count('Cyrillic'), Greek: count('Greek') };
}

/** The reader goes from left to right. In Arabic only numbers and foreign words run that way. */
function inLogicalOrder(drawn: string): string {
  if (!ARABIC_WORD.test(drawn)) return drawn;
  const foreign =
    /[\p{Nd}\p{LC}]+(?:[.,:/-][\p{Nd}\p{LC}]+|(?<=\p{LC}) \p{LC}+)*|[\p{Script=Han}\p{Script=Hangul}\u3040-\u30ff]+|./gu;
  const text = (drawn.match(foreign) ?? []).reverse().join('');
  // Inside a word, Persian's yeh and keheh are drawn as Arabic's yeh and kaf.
  const isPersian = /[پچژگ]|[یک](?!\p{L})/u.test(text) && !text.includes('ة');
  return isPersian
    ? text.replaceAll('ي', 'ی').replaceAll('ك', 'ک')
    : text.replaceAll('ی', 'ي').replaceAll('ک', 'ك');
}
