import { z } from 'zod';
import { checksOf } from '../agent/checks.js';
import type { LoopOptions } from '../agent/options.js';
import { expectation, MAX_SECONDS, milliseconds, nonBlank } from '../episode/goal.js';
import type { ModelInfo } from '../model/model.js';
import type { Setup } from './set-up.js';

export { MAX_SECONDS, milliseconds, nonBlank };

/** What a program expects of the phone, read as the checks to make. */
export const expectationSchema = expectation
  .transform(checksOf)
  .refine((checks) => checks.length > 0, 'checks nothing, so give app, text or noText');

/** The options that users can give to a run or a replay. The library takes them all, and MCP those that it names. */
export const OPTIONS = {
  both: {
    expect: expectationSchema.optional().describe('Checked on the phone at the end'),
    // An empty list would allow every app, which is not what it says.
    apps: z.array(nonBlank.trim()).min(1).optional(),
    /** A new or empty folder for the episode. Without it, one in the user's data folder. */
    out: nonBlank.optional(),
    timeoutMs: milliseconds.positive().optional(),
  },
  run: {
    maxSteps: z.int().min(1).optional().describe('For all goals together. The default is 20 for each.'),
  },
  replay: {
    /** How long each screen may take to appear. */
    waitMs: milliseconds.optional(),
    heal: z.boolean().optional(),
    dismiss: z
      .array(nonBlank)
      .readonly()
      .optional()
      .describe('Buttons that a repair may press to clear a dialog'),
    /** Stores the repairs in the episode, if there were any and checks then passed. */
    update: z.boolean().optional(),
  },
};

type Given = z.output<z.ZodObject<typeof OPTIONS.both & typeof OPTIONS.run & typeof OPTIONS.replay>>;

/** What `Session.run` and `Session.replay` take. Each ignores what only the other has. */
export interface RunOptions extends LoopOptions, Omit<Given, 'expect' | keyof LoopOptions> {
  /** Moves the session to this phone. */
  readonly device?: string;
  readonly setup?: Setup;
  /** Where secrets are read from, in place of the session's. */
  readonly env?: NodeJS.ProcessEnv;
  /** Hears which secrets will be read, if any, before the phone is opened. */
  readonly onSecrets?: (names: string[]) => void;
  /** Hears that the phone, and any model, are ready. */
  readonly onStart?: (phone: string, model?: ModelInfo) => void;
}

type CamelCase<Name> = Name extends `${infer A}-${infer B}` ? `${A}${Capitalize<CamelCase<B>>}` : Name;

/** The values of the flags or suite keys that are `declared`, with `max-steps` spelt as `maxSteps`. */
export function pickOptions<Values extends object, Declared extends object>(
  values: Values,
  declared: Declared,
): { [Name in keyof Values as Name extends keyof Declared ? CamelCase<Name> : never]: Values[Name] } {
  const picked = Object.entries(values as Record<string, unknown>).filter(([name]) => name in declared);
  const camelCase = (name: string): string =>
    name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(picked.map(([name, value]) => [camelCase(name), value])) as never;
}
