import { FACTS } from '../../src/model/mini/features.js';
import { piecesOfText, piecesOfWord, TEXT_PIECES } from '../../src/model/mini/pieces.js';
import { isWordless } from '../../src/model/mini/prompt.js';
import { POINTERS, POINTING, ROLES, VERBS } from '../../src/model/mini/vocabulary.js';
import { wordsOf } from '../../src/model/mini/words.js';
import type { Vocabulary } from '../../src/model/tokenizer.js';
import type { Random } from '../random.js';
import type { Episode } from './episode.js';
import type { Seen } from './reading.js';
import { SKILLS } from './skills/index.js';
import { APP, FIRST_TEXT, PART, SOUGHT } from './wording.js';

// The arrays that `training/ishift/mini/batches.py` reads. Their sizes are fixed, so that a GPU can replay one step.

export const [TOKENS, ICONS, PIECES] = [79, 28, 72];

const [FAIR, BEST] = [1, 2];
const SKILL_NAMES = Object.keys(SKILLS);

/** Whether a batch has room for its goal. */
export function fits({ goal }: Episode, vocabulary: Vocabulary): boolean {
  const words = wordsOf(goal.text);
  return (
    words.length > 0 &&
    words.length < TOKENS / 2 + 8 &&
    words.flatMap(({ text }) => piecesOfWord(vocabulary, text)).length <= PIECES - 2
  );
}

/** A crowded screen loses some elements that the step does not concern. */
function thinned({ seen, step }: Episode, room: number, random: Random): readonly Seen[] {
  const wordless = seen.filter(({ element }) => isWordless(element)).length;
  if (seen.length <= room && wordless < ICONS) return seen;
  const concerns = ({ widget }: Seen): boolean =>
    !!widget && (widget === step.at?.widget || widget === step.onto?.widget);
  const worthOf = ({ role, element, truth }: Seen): number =>
    element.covered || role === 'extra' ? 0 : truth.length === 1 || /^\d\d$/.test(truth) ? 1 : 2;
  const spare = random
    .shuffled(seen.filter((each) => !concerns(each)))
    .sort((a, b) => worthOf(a) - worthOf(b));
  const icons = new Set(
    spare.filter(({ element }) => isWordless(element)).slice(0, Math.max(0, wordless - ICONS + 1)),
  );
  const dropped = new Set([
    ...icons,
    ...spare.filter((each) => !icons.has(each)).slice(0, Math.max(0, seen.length - icons.size - room)),
  ]);
  return seen.filter((each) => !dropped.has(each));
}

export class Batch {
  /** For each row, the element behind each token. */
  readonly seenAt: ((token: number) => Seen | undefined)[] = [];
  private readonly arrays;
  private readonly texts = new Map<string, number>([['', 0]]);

  constructor(
    private readonly size: number,
    private readonly vocabulary: Vocabulary,
    private readonly random: Random,
  ) {
    this.arrays = {
      boxes: new Float32Array(size * TOKENS * 4),
      texts: new Int32Array(size * TOKENS),
      icon_rows: new Int32Array(size * ICONS),
      links: new Uint16Array(size * TOKENS * TOKENS),
      pieces: new Int16Array(size * PIECES),
      piece_words: new Int8Array(size * PIECES).fill(-1),
      icon_tokens: new Int8Array(size * ICONS),
      roles: new Int8Array(size * TOKENS).fill(-1),
      facts: new Uint8Array(size * TOKENS * FACTS.length),
      pointers: new Uint8Array(size * POINTERS.length * TOKENS),
      verbs: new Uint8Array(size),
      slow: new Uint8Array(size),
      skills: new Uint8Array(size),
    };
  }

  add(episode: Episode): void {
    const { arrays, vocabulary } = this;
    const { step, goal } = episode;
    const row = this.seenAt.length;
    const seen = thinned(episode, TOKENS - 3 - wordsOf(goal.text).length, this.random);
    const prompt = episode.prompt(seen);
    const { words, length, firstElement } = prompt;
    this.seenAt.push((token) => seen[token - firstElement]);

    arrays.facts.set(prompt.facts, row * TOKENS * FACTS.length);
    arrays.boxes.set(prompt.boxes, row * TOKENS * 4);
    for (let token = 0; token < length; token++)
      arrays.links.set(
        prompt.links.subarray(token * length, (token + 1) * length),
        (row * TOKENS + token) * TOKENS,
      );
    for (const [at, text] of prompt.texts.entries()) {
      if (!this.texts.has(text)) this.texts.set(text, this.texts.size);
      arrays.texts[row * TOKENS + words.length + at] = this.texts.get(text)!;
    }
    const pieces = words.map(({ text }) => piecesOfWord(vocabulary, text));
    arrays.pieces.set(this.enclosed(pieces.flat()), row * PIECES);
    arrays.piece_words.set(
      pieces.flatMap((own, word) => own.map(() => word)),
      row * PIECES + 1,
    );
    arrays.icon_tokens.fill(length - 1, row * ICONS, (row + 1) * ICONS);
    for (const [at, icon] of seen.filter(({ element }) => isWordless(element)).entries()) {
      arrays.icon_tokens[row * ICONS + 1 + at] = firstElement + seen.indexOf(icon);
      arrays.icon_rows[row * ICONS + 1 + at] = icon.sighting!.row + 1;
    }

    const point = (pointer: (typeof POINTERS)[number], token: number, worth = BEST): void => {
      arrays.pointers[(row * POINTERS.length + POINTERS.indexOf(pointer)) * TOKENS + token] = worth;
    };
    const pointAt = (pointer: 'target' | 'onto', at?: Seen, worth = BEST): void => {
      if (at && seen.includes(at)) point(pointer, firstElement + seen.indexOf(at), worth);
    };
    const isIn = (at: number, id: number): boolean =>
      goal.spans.some((span) => span.id === id && span.start <= at && at < span.end);
    const pointAlong = (name: 'text' | 'sought', id: number): void => {
      const [first, last] = [
        words.findIndex(({ at }) => isIn(at, id)),
        words.findLastIndex(({ at }) => isIn(at, id)),
      ];
      if (first < 0) return;
      point(`${name}Start`, first);
      point(`${name}End`, last);
    };
    for (const other of step.also ?? []) pointAt('target', other, FAIR);
    pointAt('target', step.at);
    pointAt('onto', step.onto);
    if (step.text !== undefined) pointAlong('text', FIRST_TEXT + step.text);
    if (!episode.spanOf(PART)) pointAlong('sought', SOUGHT);
    for (const [token, { at }] of words.entries())
      arrays.roles[row * TOKENS + token] = ROLES.indexOf(
        isIn(at, APP) ? 'app' : isIn(at, PART) || !episode.spanOf(PART) ? 'part' : 'joint',
      );
    arrays.verbs[row] = VERBS.indexOf(step.verb);
    // Algorithm 2 of the paper: whatever needs a place on the screen takes the slow path.
    arrays.slow[row] = Number(
      !!step.isSearching || (POINTING.some((verb) => verb === step.verb) && step.verb !== 'answer'),
    );
    arrays.skills[row] = SKILL_NAMES.indexOf(episode.skill);
  }

  /** A line of JSON that gives each array's type and shape, and then their bytes. */
  encoded(): Buffer[] {
    const textPieces = new Int16Array(this.texts.size * (TEXT_PIECES + 2));
    for (const [text, row] of this.texts)
      textPieces.set(this.enclosed(piecesOfText(this.vocabulary, text)), row * (TEXT_PIECES + 2));
    const arrays = Object.entries({ ...this.arrays, text_pieces: textPieces });
    const header = {
      size: this.size,
      skills: SKILL_NAMES,
      arrays: arrays.map(([name, array]) => [
        name,
        array.constructor.name.replace('Array', '').toLowerCase(),
        array.byteLength,
      ]),
    };
    return [
      Buffer.from(`${JSON.stringify(header)}\n`),
      ...arrays.map(([, { buffer }]) => Buffer.from(buffer)),
    ];
  }

  private enclosed(pieces: readonly number[]): number[] {
    return [this.vocabulary.idOf('[CLS]')!, ...pieces, this.vocabulary.idOf('[SEP]')!];
  }
}
