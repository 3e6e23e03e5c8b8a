import type { Action, Gesture } from '../actions/action.js';
import type { Device } from '../device/device.js';
import type { Sight } from '../device/read-by-sight.js';
import { asFault, IshiftError } from '../errors.js';
import type { Size } from '../screen/screen.js';
import { KnownSecrets } from './known-secrets.js';

/** `${NAME}` stands for a secret, and `$${NAME}` for those very characters. */
export const PLACEHOLDER = /\$(\$?)\{([A-Za-z_]\w*)\}/g;

/** What is stored in place of a value that was read. */
export const NOT_SHOWN = '(not shown, since it could be a secret)';

function namesIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].flatMap(([, escaped, name]) => (escaped || !name ? [] : [name]));
}

export function textsTypedIn(steps: readonly { readonly action: Action }[]): string[] {
  return steps.flatMap(({ action }) => (action.kind === 'TYPE' ? [action.text] : []));
}

/** `text` written so that nothing in it is taken for a secret's name. */
export function escapePlaceholders(text: string): string {
  return text.replace(PLACEHOLDER, (found) => `$${found}`);
}

/** The values behind `${NAME}`. Everything but the phone sees only the names. */
export class Secrets {
  /** A private field does not show when the object is logged. */
  readonly #values = new Map<string, string>();
  /** The values that the run reads off the screen. They are no secrets, but are put in as late as secrets are. */
  private readonly read = new Map<string, string | undefined>();

  /** Takes the secrets that `texts` name from `env`, but for those that are `toBeRead`. They join those that are `known`. */
  constructor(
    texts: readonly string[] = [],
    env: NodeJS.ProcessEnv = process.env,
    readonly known = new KnownSecrets(),
    toBeRead: readonly string[] = [],
  ) {
    for (const name of toBeRead) this.read.set(name, undefined);
    for (const name of texts.flatMap(namesIn)) {
      if (this.read.has(name)) continue;
      const value = env[name];
      if (typeof value !== 'string' || value === '') {
        throw new IshiftError(
          'usage/missing-secret',
          `The secret ${name} is not set.`,
          `Set the environment variable ${name}, or write $\${${name}} to mean those very characters.`,
        );
      }
      this.#values.set(name, value);
      known.add(name, value);
    }
  }

  static areNamedIn(text: string): boolean {
    return namesIn(text).length > 0;
  }

  get names(): string[] {
    return [...this.#values.keys()];
  }

  /** Whether `text` names one of these secrets. */
  areHiddenIn(text: string): boolean {
    return namesIn(text).some((name) => this.#values.has(name));
  }

  /** `encode` is applied to each value that is put in. */
  reveal(text: string, encode = (value: string) => value): string {
    return text.replace(PLACEHOLDER, (found, escaped: string, name: string) =>
      encode(escaped ? found.slice(1) : (this.#values.get(name) ?? this.valueRead(name) ?? found)),
    );
  }

  setValue(name: string, value: string): void {
    this.read.set(name, value);
  }

  /** A goal with the values that were read in place of their names, so that a model can look for them. */
  withValues(goal: string): string {
    return goal.replace(PLACEHOLDER, (found, escaped: string, name: string) => {
      const value = escaped ? undefined : this.valueRead(name);
      return value === undefined ? found : this.redact(escapePlaceholders(value));
    });
  }

  private valueRead(name: string): string | undefined {
    if (!this.read.has(name) || this.read.get(name) !== undefined) return this.read.get(name);
    throw new IshiftError(
      'usage/missing-secret',
      `\${${name}} is used before it is read.`,
      'Put its read step first.',
    );
  }

  redact(text: string): string {
    return this.known.redact(text);
  }

  /**
   * A model's action, made safe to store. The model may have read a secret off the screen, or been
   * talked into naming a variable that the goal does not, which a replay would then look up.
   */
  sanitise(action: Action, goal: string): Action {
    if (action.kind === 'STOP' && action.answer) return { ...action, answer: this.redact(action.answer) };
    if (action.kind !== 'TYPE') return action;
    const safe = goal.includes(action.text) ? action.text : this.redact(action.text);
    const text = safe.replace(PLACEHOLDER, (found, escaped: string, name: string) =>
      escaped || this.#values.has(name) || this.read.has(name) ? found : `$${found}`,
    );
    return { ...action, text };
  }

  /** The fault with no secret in it. `typed` is the text, with its placeholders, that was being sent. */
  redactFault(error: unknown, typed = ''): IshiftError {
    const fault = asFault(error);
    if (this.known.isEmpty) return fault;
    const names = namesIn(typed).filter((name) => this.#values.has(name));
    // A phone may echo a piece of the text, quoted or encoded, which no search for the value would find.
    const message =
      names.length > 0
        ? `Typing the secret ${names.join(' and ')} failed (${fault.code}). The details could reveal it.`
        : this.redact(fault.message);
    return new IshiftError(fault.code, message, this.redact(fault.remedy));
  }
}

/** Performs a gesture. This is the one place where a secret's value is put into it. False if its text was not read back. */
export async function sendGesture(
  device: Device,
  gesture: Gesture,
  aimedAt: Size,
  secrets: Secrets,
  signal?: AbortSignal,
  sight?: Sight,
): Promise<boolean> {
  if (gesture.kind !== 'TYPE') return device.perform(gesture, aimedAt, signal).then(() => true);
  let isChecked = true;
  try {
    await device.perform(
      { ...gesture, text: secrets.reveal(gesture.text) },
      aimedAt,
      signal,
      () => (isChecked = false),
      // A secret's field usually shows only dots.
      Secrets.areNamedIn(gesture.text) ? undefined : sight,
    );
    return isChecked;
  } catch (error) {
    throw secrets.redactFault(error, gesture.text);
  }
}
