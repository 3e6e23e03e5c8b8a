import { mdiAppleKeyboardShift, mdiBackspaceOutline, mdiKeyboardReturn } from '@mdi/js';
import type { Theme } from '../ui/theme.js';
import { inset, rect, type Rect, type View } from '../ui/view.js';

const LETTERS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'] as const;
const SYMBOLS = ['1234567890', '@#$_&-+()/', `*"':;!?`] as const;

/** What can take the focus, and be typed into. */
export interface Editable {
  value: string;
  readonly hint: string;
  readonly password: boolean;
  onEnter?: () => void;
}

/** The focused field, and the soft keyboard that serves it. */
export class Keyboard {
  field?: Editable;
  shown = false;
  /** How many characters follow the cursor. */
  private ahead = 0;
  private shifted = false;
  private symbols = false;

  focus(field: Editable | undefined): void {
    this.field = field;
    this.ahead = 0;
    this.shown = field !== undefined;
    this.shifted = this.symbols = false;
  }

  /** With no field in focus the text goes nowhere, as on a real phone. */
  type(text: string): void {
    for (const character of text) {
      if (character === '\n') this.enter();
      else this.splice(this.cursor, 0, character);
    }
    this.shifted = false;
  }

  erase(): void {
    if (this.cursor > 0) this.splice(this.cursor - 1, 1);
  }

  /** In characters from the start of the field. */
  get cursor(): number {
    return Math.max(0, [...(this.field?.value ?? '')].length - this.ahead);
  }

  /** Acts on a key that moves the cursor or edits the text. False for any other. */
  edit(key: string): boolean {
    if (key === 'DEL') this.erase();
    else if (key === 'SPACE') this.type(' ');
    else if (key === 'MOVE_END') this.ahead = 0;
    else if (key === 'MOVE_HOME') this.ahead += this.cursor - this.startOfLine();
    else if (key === 'FORWARD_DEL') {
      this.splice(this.cursor, 1);
      this.ahead = Math.max(0, this.ahead - 1);
    } else return false;
    return true;
  }

  private startOfLine(): number {
    return [...(this.field?.value ?? '')].slice(0, this.cursor).lastIndexOf('\n') + 1;
  }

  private splice(at: number, erased: number, text = ''): void {
    if (this.field) this.field.value = [...this.field.value].toSpliced(at, erased, text).join('');
  }

  enter(): void {
    if (this.field?.onEnter) this.field.onEnter();
    else this.shown = false;
  }

  view(theme: Theme, box: Rect): View {
    const { x, y, w, h } = inset(box, 3, 6);
    const key = (row: number, start: number, span: number, onTap: () => void, face: Partial<View>): View => {
      const cell = rect(x + (start * w) / 10, y + (row * h) / 4, (span * w) / 10, h / 4);
      return {
        box: cell,
        onTap,
        children: [{ box: inset(cell, 2.5, 5), radius: 6, fill: theme.surface, ...face }],
      };
    };
    const style = { size: 22, color: theme.text, centred: true };
    const character = (row: number, start: number, text: string) =>
      key(row, start, 1, () => this.type(text), { text, style });
    const control = (description: string, path: string) => ({
      description,
      fill: theme.accentContainer,
      icon: { path, color: theme.text, size: 22 },
    });
    const rows = (this.symbols ? SYMBOLS : LETTERS).map((row) => (this.shifted ? row.toUpperCase() : row));
    const layer = {
      text: this.symbols ? 'ABC' : '?123',
      style: { ...style, size: 14 },
      fill: theme.accentContainer,
    };
    return {
      box,
      id: 'android:id/inputArea',
      fill: theme.container,
      children: [
        ...rows.flatMap((row, index) =>
          [...row].map((text, at) => character(index, (10 - row.length) / 2 + at, text)),
        ),
        key(2, 0, 1.5, () => (this.shifted = !this.shifted), control('Shift', mdiAppleKeyboardShift)),
        key(2, 8.5, 1.5, () => this.erase(), control('Delete', mdiBackspaceOutline)),
        key(3, 0, 1.5, () => (this.symbols = !this.symbols), layer),
        character(3, 1.5, ','),
        key(3, 2.5, 5, () => this.type(' '), { description: 'Space' }),
        character(3, 7.5, '.'),
        key(3, 8.5, 1.5, () => this.enter(), control('Enter', mdiKeyboardReturn)),
      ],
    };
  }
}
