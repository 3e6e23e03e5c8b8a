import { z } from 'zod';
import { actionSchema } from '../actions/action.js';
import { PATHS } from '../model/model.js';
import { ELEMENT_KINDS } from '../vision/element.js';
import { goalSchema } from './goal.js';

export const EPISODE_VERSION = 2;
export const EPISODE_FILE = 'episode.jsonl';

export const SOURCES = ['model', 'recording', 'healed', 'person', 'caller'] as const;
export const OUTCOMES = [
  'complete',
  'impossible',
  'unsure',
  'stuck',
  'diverged',
  'check-failed',
  'out-of-steps',
  'timed-out',
  'interrupted',
  'fault',
] as const;

export const CHECK_KINDS = [
  'app',
  'text',
  'no-text',
  'exact',
  'matches',
  'checked',
  'unchecked',
  'enabled',
  'disabled',
  'field',
] as const;

const count = z.int().min(0);
const ordinal = z.int().min(1);
const fraction = z.number().min(0).max(1);
const milliseconds = z.number().min(0);

const boxSchema = z.tuple([fraction, fraction, fraction, fraction]).readonly();

const screenshotSchema = z.object({
  file: z.string().regex(/^\w[\w.-]*\.(png|jpe?g|webp)$/i, 'must name an image in the same folder'),
  width: ordinal,
  height: ordinal,
  /** The areas that were blanked. Absent if no secret was looked for. */
  hidden: z.array(boxSchema).readonly().optional(),
  /** It is a mosaic, since it could show a secret anywhere. */
  blurred: z.literal(true).optional(),
  /** For a mosaic, the lines that were on the screen, but for any that could be a secret. */
  lines: z
    .array(z.object({ text: z.string(), box: boxSchema }))
    .readonly()
    .optional(),
});

/** A text field, as the UI tree names it. */
const fieldSchema = z.object({
  id: z.string().optional(),
  label: z.string().optional(),
  password: z.boolean(),
});

/** The likeliest cells of a pointing model's grid: column, row and probability. */
const heatSchema = z.object({
  columns: ordinal,
  rows: ordinal,
  cells: z.array(z.tuple([count, count, fraction])),
});

const checkSchema = z.object({
  kind: z.enum(CHECK_KINDS),
  expected: z.string(),
  /** For `field`, the field's label. */
  label: z.string().optional(),
  passed: z.boolean(),
  /** For `app`, the package that was in front. For another check that failed, the nearest text or the state. */
  actual: z.string().optional(),
});

export const headerSchema = z.object({
  type: z.literal('header'),
  version: z.int().min(1).max(EPISODE_VERSION),
  created: z.string(),
  goals: z.array(goalSchema).min(1),
  device: z.string().optional(),
  model: z.string().optional(),
  provider: z.string().optional(),
  precision: z.string().optional(),
  /** For a replay, the folder of the episode that it followed. */
  replayOf: z.string().optional(),
});

/** What an instruction found. It is in the STOP that ends it. */
const findingsSchema = z.object({
  checks: z.array(checkSchema).optional(),
  /** What a `read` read, by name. */
  values: z.record(z.string(), z.string()).optional(),
  /** The target of an `optional`, or of a goal with "if it appears", was not there. */
  skipped: z.literal(true).optional(),
});

/** One of the parts that a model split a goal into. */
const partSchema = z.object({ index: ordinal, of: ordinal, words: z.string() });

const stepSchema = z.object({
  type: z.literal('step'),
  index: ordinal,
  /** Which of the header's goals the step serves, from 1. */
  goal: ordinal,
  part: partSchema.optional(),
  intent: z.string(),
  action: actionSchema,
  source: z.enum(SOURCES),
  /** The screen that the step was decided on. Release 0.1.0 left it out where it could show a password. */
  screen: screenshotSchema.optional(),
  /** The bounds of what a touch aims at, where they are known. */
  box: boxSchema.optional(),
  /** What a touch was on, as the model read it. */
  touched: z.object({ kind: z.enum(ELEMENT_KINDS), text: z.string() }).optional(),
  /** For a secret, the field that it was typed into. */
  field: fieldSchema.optional(),
  path: z.enum(PATHS).optional(),
  confidence: fraction.optional(),
  ms: z.object({ capture: milliseconds, decide: milliseconds }).optional(),
  /** The parts of `ms.decide`, by the model's own stages. */
  stages: z.record(z.string(), milliseconds).optional(),
  heatMap: heatSchema.optional(),
  ...findingsSchema.shape,
});

const resultSchema = z.object({
  type: z.literal('result'),
  index: ordinal,
  /** Whether the screen changed after the step. Absent if the run ended before it looked. */
  changed: z.boolean().optional(),
  ms: z.object({ act: milliseconds, settle: milliseconds }).optional(),
});

const endSchema = z.object({
  type: z.literal('end'),
  outcome: z.enum(OUTCOMES),
  steps: count,
  /** Why it ended so, in words. */
  reason: z.string().optional(),
  answer: z.string().optional(),
  /** The last screen. */
  screen: screenshotSchema.optional(),
  /** For a divergence, the recording's step that could not be taken and the screen it needed. */
  expected: z
    .object({
      step: ordinal,
      intent: z.string(),
      action: actionSchema.optional(),
      screen: screenshotSchema.optional(),
    })
    .optional(),
  checks: z.array(checkSchema).optional(),
  fault: z.object({ code: z.string(), message: z.string(), remedy: z.string() }).optional(),
  /** The tail of the phone's log, after a failure. */
  logcat: z.string().optional(),
  ms: milliseconds.optional(),
});

export const lineSchema = z.discriminatedUnion('type', [headerSchema, stepSchema, resultSchema, endSchema]);

export type Line = z.infer<typeof lineSchema>;
export type Header = Omit<z.infer<typeof headerSchema>, 'type'>;
export type StepResult = Omit<z.infer<typeof resultSchema>, 'type' | 'index'>;
export type End = Omit<z.infer<typeof endSchema>, 'type'>;
export type Screenshot = z.infer<typeof screenshotSchema>;
export type Field = z.infer<typeof fieldSchema>;
export type Part = z.infer<typeof partSchema>;
export type Findings = z.infer<typeof findingsSchema>;
export type Heat = z.infer<typeof heatSchema>;
export type CheckResult = z.infer<typeof checkSchema>;
export type Source = (typeof SOURCES)[number];
export type Outcome = (typeof OUTCOMES)[number];

export interface StoredStep extends Omit<z.infer<typeof stepSchema>, 'type'> {
  /** Absent for a STOP, and for a gesture that may or may not have reached the phone. */
  readonly result?: StepResult;
}

export interface Episode {
  readonly folder: string;
  readonly header: Header;
  readonly steps: readonly StoredStep[];
  /** Absent if the run was killed, or the file's last line is cut. */
  readonly end?: End;
}
