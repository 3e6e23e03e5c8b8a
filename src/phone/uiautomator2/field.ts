import type { Android } from '../system/android.js';
import type { Editable } from '../system/keyboard.js';
import { Refusal } from './refusal.js';

export function focusedField({ keyboard }: Android): Editable {
  if (keyboard.field) return keyboard.field;
  const message = 'An element could not be located on the page using the given search parameters';
  throw new Refusal(404, 'no such element', message);
}

/** What accessibility reports: dots for a password, and the hint for an empty field. */
export function textOf({ value, password, hint }: Editable): string {
  return (password ? '•'.repeat([...value].length) : value) || hint;
}

/**
 * Sets a field's text, with the real server's two traps. It keeps the old text only in a field without
 * a hint, and it takes a closing backslash and "n" for Enter.
 */
export function sendKeys(android: Android, text: string): void {
  const field = focusedField(android);
  const pressesEnter = text.endsWith('\\n');
  const kept = field.hint ? '' : textOf(field);
  android.receive({ kind: 'set-text', text: kept + (pressesEnter ? text.replaceAll('\\n', '') : text) });
  if (pressesEnter) android.receive({ kind: 'key', key: 'ENTER' });
}
