import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Box } from '../../src/actions/action.js';
import { inReadingOrder } from '../../src/vision/boxes.js';
import type { Element } from '../../src/vision/element.js';
import type { Random } from '../random.js';
import type { Part } from './canvas.js';
import type { Style } from './style.js';
import type { Widget } from './widgets.js';

// What the screen reader and the icon projector would make of a screen, with the mistakes that they really make.

/** An element, and the truth about it. */
export interface Seen {
  readonly element: Element;
  readonly box: Box;
  readonly widget?: Widget;
  readonly role: Part['role'];
  /** Its words as they were drawn, and the concept of its icon. */
  readonly truth: string;
  readonly icon?: string;
  /** Its row in the icon bank, and what the projector calls that. */
  readonly sighting?: { readonly row: number; readonly name: string };
  /** It was misread so badly that nobody could tell what it is. */
  readonly isLost?: boolean;
}

/** Meanings that the projector gave to icons that it had not trained on. */
export class IconBank {
  private readonly rows: Map<string, NonNullable<Seen['sighting']>[]>;

  constructor(folder: string) {
    const entries = JSON.parse(readFileSync(join(folder, 'bank.json'), 'utf8')) as {
      id: string;
      name: string;
    }[];
    this.rows = new Map();
    for (const [row, { id, name }] of entries.entries())
      this.rows.set(id, [...(this.rows.get(id) ?? []), { row, name }]);
  }

  sight(concept: string, random: Random): Seen['sighting'] {
    return random.pick(this.rows.get(concept) ?? this.rows.get('other')!);
  }
}

const LOOK_ALIKES: Record<string, string> = { l: 'I', I: 'l', O: '0', 0: 'O' };
const SLIPS: Record<string, string> = {
  a: 'o',
  e: 'c',
  i: 'l',
  n: 'r',
  o: 'e',
  t: 'f',
  r: 'n',
  s: '',
  m: 'rn',
  h: 'b',
};
/** Icons that the reader may take for a character. */
const SIGNS: Record<string, string[]> = {
  add: ['+', '+', '十'],
  close: ['X', '×'],
  remove: ['-', '—'],
  more_horiz: ['•••'],
};
const SPECKS = ['•', 'Q', '+', '0', 'c', 'm', '•••', '=', 'Ψ', '<', 'X', 'e', ''];

function misread(
  text: string,
  random: Random,
): Pick<Element, 'text' | 'confidence' | 'unread'> & { isLost?: boolean } {
  const roll = random.between(0, 1);
  const doubt = random.between(0.45, 0.93);
  if (text === '' || roll > 0.075)
    return { text, confidence: 1 - (random.chance(0.6) ? 0 : 0.25 * random.between(0, 1) ** 3) };
  if (roll < 0.006) return { text: '', unread: true, confidence: random.between(0, 0.4), isLost: true };
  if (roll < 0.016)
    return {
      text: text.replace(/[lIO0]/, (letter) => LOOK_ALIKES[letter]!),
      confidence: random.between(0.6, 1),
    };
  if (roll < 0.026) return { text: text.replace(' ', ''), confidence: doubt };
  if (roll < 0.036 && text.length > 4)
    return {
      text: random.pick([`${random.pick(SPECKS)} ${text}`, `${text} ${random.pick(SPECKS)}`]),
      confidence: doubt,
    };
  if (roll < 0.06 && text.length > 4) {
    const at = random.integer(1, text.length - 1);
    const slip =
      SLIPS[text[at]!] ??
      (/\p{ASCII}/u.test(text[at]!) ? text[at]! : String.fromCharCode(text.charCodeAt(at) + 1));
    return { text: text.slice(0, at) + slip + text.slice(at + 1), confidence: doubt };
  }
  return { text, confidence: doubt };
}

/** Parts that the reader takes for another kind, or finds in two pieces. */
function mistaken(part: Part, random: Random, { font }: Style): Part[] {
  const { kind, rect, text } = part;
  const [left, top, right, bottom] = rect;
  const words = (shown: string): Part => {
    const [x, y] = [
      kind === 'button'
        ? (left + right) / 2 - shown.length * font * 0.25
        : left + (part.widget?.icon ? 48 : 14),
      (top + bottom) / 2,
    ];
    return {
      widget: part.widget,
      role: part.role,
      kind: 'text',
      text: shown,
      covered: part.covered,
      rect: [x, y - font * 0.6, x + shown.length * font * 0.5, y + font * 0.6],
    };
  };
  if (kind === 'button' && random.chance(0.12)) return [words(text)];
  if (kind === 'field') {
    const value = part.value as string;
    if ((value || text) && random.chance(part.widget?.icon === 'search' ? 0.25 : 0.06))
      return [words(value || text)];
    if (!value && random.chance(0.06)) return [{ ...part, text: '', value: text }];
    if (part.widget?.password && random.chance(0.08)) return [{ ...part, value: '' }];
    return [{ ...part, focused: part.focused && random.chance(0.8) }];
  }
  if (kind === 'icon' && part.role === 'extra' && random.chance(0.06))
    return random.chance(0.6)
      ? []
      : [{ ...part, kind: random.pick(['text', 'button']), text: random.pick(SPECKS), icon: undefined }];
  if (kind === 'icon' && part.widget?.look === 'emblem' && random.chance(0.5))
    return Array.from({ length: random.pick([1, 1, 2, 3]) }, () => ({
      ...part,
      kind: 'spinner',
      icon: undefined,
    }));
  if (kind === 'spinner' && random.chance(0.08)) return [{ ...part, kind: 'icon', icon: 'other' }];
  const sign = SIGNS[part.icon ?? ''];
  if (sign && random.chance(0.08))
    return [{ ...part, kind: random.pick(['text', 'button']), text: random.pick(sign) }];
  if (kind === 'icon' && right - left > 36 && random.chance(0.15)) return [{ ...part, kind: 'image' }];
  if (kind === 'switch' && random.chance(0.04))
    return [{ ...part, text: random.chance(0.5) ? '' : (part.widget?.summary ?? '') }];
  if (kind !== 'text') return [part];
  // A row that is highlighted, as a new one often is, looks like a field.
  if (part.role === 'main' && part.widget?.look === 'row' && random.chance(part.widget.isNew ? 0.3 : 0.006))
    return [
      {
        ...part,
        kind: 'field',
        ...(part.widget.summary && random.chance(0.5)
          ? { value: part.widget.summary }
          : { text: '', value: text }),
        rect: [left - 8, top - 14, left + 330, bottom + 14],
      },
    ];
  const isWrapped = bottom - top > 2.1 * font;
  const space = text.indexOf(' ', text.length / 3);
  if (isWrapped && text.length > 14 && random.chance(0.25))
    return [
      {
        ...part,
        text: `${text.slice(0, text.length * random.between(0.5, 0.85))}…`,
        rect: [left, top, right, top + 1.2 * font],
      },
    ];
  if (isWrapped && space > 0 && random.chance(0.15)) {
    const middle = (top + bottom) / 2;
    return [
      { ...part, text: text.slice(0, space), rect: [left, top, right, middle] },
      { ...part, role: 'extra', text: text.slice(space + 1), rect: [left, middle, right - 10, bottom] },
    ];
  }
  return [random.chance(part.widget?.look === 'link' ? 0.5 : 0.025) ? { ...part, kind: 'button' } : part];
}

export function read(parts: readonly Part[], style: Style, bank: IconBank, random: Random): Seen[] {
  const found = parts.flatMap((part) =>
    mistaken(part, random, style).map((each) => ({ ...each, truth: part.text })),
  );
  for (let specks = random.pick([0, 0, 0, 1, 2, 4]); specks > 0; specks--) {
    const [x, y] = [random.between(0, style.width - 24), random.between(0, style.height - 20)];
    const what = random.chance(0.5)
      ? ({ kind: 'icon', text: '', icon: 'other' } as const)
      : ({ kind: 'text', text: random.pick(SPECKS) } as const);
    found.push({
      role: 'extra',
      truth: '',
      ...what,
      rect: [x, y, x + 20, y + 16],
      covered: parts[0]?.covered,
    });
  }
  const seen = found.map(
    ({ widget, role, kind, rect, icon, checked, focused, value, covered, text, truth }): Seen => {
      const box = rect.map((side, at) =>
        Math.min(
          1,
          Math.max(0.001, (side + random.between(-1.5, 1.5)) / (at % 2 ? style.height : style.width)),
        ),
      ) as unknown as Box;
      const { isLost, ...words } = misread(text, random);
      // A control is no surer than its frame.
      if (kind !== 'text' && random.chance(0.4))
        words.confidence = Math.min(words.confidence, 1 - 0.6 * random.between(0, 1) ** 2);
      const shown = typeof value === 'string' ? misread(value, random).text : value;
      const enabled = widget?.disabled && kind !== 'text' ? false : undefined;
      const element = { kind, box, ...words, checked, focused, value: shown, covered, enabled };
      return {
        element,
        box,
        widget,
        role,
        truth,
        icon,
        isLost,
        sighting: icon === undefined ? undefined : bank.sight(icon, random),
      };
    },
  );
  return inReadingOrder(seen);
}
