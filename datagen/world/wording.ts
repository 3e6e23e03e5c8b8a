import type { Random } from '../random.js';
import type { Knowledge } from './knowledge.js';

// A goal is put together with marks round the words that training needs to find again.

export const [SOUGHT, PART, APP, FIRST_TEXT] = [0, 1, 2, 3];

const [OPENERS, CLOSER] = [0xe100, '\ue000'];

export const marked = (id: number, text: string): string => String.fromCharCode(OPENERS + id) + text + CLOSER;

export interface Goal {
  readonly text: string;
  readonly spans: readonly { readonly id: number; readonly start: number; readonly end: number }[];
}

export function unmarked(written: string): Goal {
  const spans: Goal['spans'][number][] = [];
  const open: { id: number; start: number }[] = [];
  let text = '';
  for (const piece of written.split(/([\ue000-\ue1ff])/)) {
    if (piece === CLOSER) spans.push({ ...open.pop()!, end: text.length });
    else if (/^[\ue100-\ue1ff]$/.test(piece))
      open.push({ id: piece.charCodeAt(0) - OPENERS, start: text.length });
    else text += piece;
  }
  return { text, spans };
}

/** Whether more words may go round it. */
export const isImperative = (goal: string): boolean =>
  /^(?!the |user |i |what|how|is |are |which|who)[a-z](?!.*(?:should|must|\?))/.test(goal);

/** Words a goal in one of the ways that people do. */
export class Wording {
  constructor(
    private readonly random: Random,
    private readonly knowledge: Knowledge,
  ) {}

  say(key: string, slots: Record<string, string> = {}): string {
    const { random } = this;
    const templates = this.knowledge.phrasings[key]!;
    // A bare label is by far the commonest name for a thing.
    const plainest =
      key.startsWith('thing') && random.chance(0.5) ? 1 : random.chance(0.35) ? 3 : templates.length;
    return templates[random.integer(0, Math.min(plainest, templates.length) - 1)]!.replace(
      /\(([^()]*)\)/g,
      (_, options: string) => random.pick(options.split('|')),
    )
      .replace(/ +/g, ' ')
      .trim()
      .replace(/\ba (?=\{item\})/, /^[aeio]/.test(slots.item ?? '') ? 'an ' : 'a ')
      .replace(/\{(\w+)\}/g, (_, slot: string) => slots[slot]!);
  }

  quoted(text: string, probability = 1): string {
    const { random } = this;
    if (!random.chance(probability)) return text;
    const pairs = ['""', '""', '""', '""', '""', '""', "''", "''", '“”'].filter(
      (pair) => !text.includes(pair[0]!),
    );
    const [open, close] = random.pick(pairs) ?? '“”';
    return `${open}${text}${close}`;
  }

  /** A label as someone would copy it. */
  label(text: string, isQuoted = this.random.chance(0.55), id = SOUGHT): string {
    const { random } = this;
    const copied = random.weighted<() => string>([
      [14, () => text],
      [isQuoted ? 2 : 8, () => text.toLowerCase()],
      [0.4, () => text.toUpperCase()],
      [
        1,
        () =>
          text
            .replace(/[ :*?.…]+$/, '')
            .replace(/(?<=\p{L})-/gu, random.pick(['', ' ']))
            .replace('&', 'and') || text,
      ],
    ])();
    return this.quoted(id < 0 ? copied : marked(id, copied), Number(isQuoted));
  }

  /** A label that is not what is sought, such as a row's. */
  other(text: string, isQuoted?: boolean): string {
    return this.label(text, isQuoted, -1);
  }

  /** Text to type. */
  text(text: string, at = 0, isQuoted = this.random.chance(0.5)): string {
    return this.quoted(
      marked(FIRST_TEXT + at, text),
      Number(isQuoted || /[.,;] |[.!?]$|\b(?:then|into|with)\b/.test(text)),
    );
  }

  /** The last touches: a courtesy, capitals and a full stop. */
  finished(goal: string): string {
    const { random } = this;
    if (isImperative(goal) && random.chance(0.07)) goal = this.say('polite', { goal });
    const sentence = goal.replace(
      /^([\ue100-\ue1ff]*)([a-z])/,
      (_, marks: string, letter: string) => marks + letter.toUpperCase(),
    );
    return random.weighted([
      [10, goal],
      [6, goal.endsWith('?') ? sentence : `${sentence}.`],
      [2, sentence],
      [0.5, `${goal}.`],
      [1, goal.toLowerCase()],
      [0.3, goal.toUpperCase()],
    ]);
  }
}
