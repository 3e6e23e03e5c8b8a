import { z } from 'zod';
import { joinWords, splitWords } from '../actions/order.js';

// What a run is asked to do. The library and MCP take these forms, and an episode's header stores them.

/** Node's timers overflow a little after this many seconds. */
export const MAX_SECONDS = 2_000_000;
export const ORIENTATIONS = ['portrait', 'landscape'] as const;

export const nonBlank = z.string().regex(/\S/, 'cannot be empty');
export const milliseconds = z
  .number()
  .min(0)
  .max(MAX_SECONDS * 1000);

const texts = z.union([nonBlank, z.array(nonBlank)], { error: 'must be a text or a list of texts' });
const app = z.string().regex(/^[A-Za-z]\w*(\.\w+)+$/, 'must be a package, such as com.android.settings');
const permissions = z.array(z.string().regex(/^[A-Za-z][\w.-]*$/, 'must be a permission, such as camera'));
const words = z.union([nonBlank, z.array(z.string()).min(1)], { error: 'must be a text or a list of words' });

export const expectation = z
  .strictObject({
    app: nonBlank.describe('The package that must be in front'),
    text: texts.describe('Whole words that must be on the screen'),
    noText: texts.describe('Text that must not be on the screen'),
    exact: texts.describe('All of a text on the screen'),
    matches: texts.describe('A regular expression that is found in a text on the screen'),
    checked: texts.describe('The label of a switch or a box that must be on'),
    unchecked: texts,
    enabled: texts.describe('The label of a control that must be enabled'),
    disabled: texts,
    field: z.record(nonBlank, z.string()).describe('Labels of fields, and what each must hold'),
  })
  .partial();

export const instructionSchema = z.union(
  [
    z.strictObject({ expect: expectation.extend({ waitMs: milliseconds.optional() }) }),
    z.strictObject({ do: words.describe('A gesture, such as: swipe left on "Milk"') }),
    z.strictObject({
      optional: words.describe('A gesture that is skipped if its label is not there: tap "Not now"'),
    }),
    z.strictObject({
      read: z
        .record(z.string().regex(/^[A-Za-z_]\w*$/), nonBlank)
        .describe('Names, and the label of the value that ${NAME} then stands for'),
    }),
    z.strictObject({ openLink: nonBlank }),
    z.strictObject({ launch: app }),
    z.strictObject({ stop: app }),
    z.strictObject({ clear: app.describe('A package whose data is deleted') }),
    z.strictObject({
      permissions: z.strictObject({ app, grant: permissions.optional(), revoke: permissions.optional() }),
    }),
    z.strictObject({ orientation: z.enum(ORIENTATIONS) }),
    z.strictObject({
      location: z.strictObject({
        latitude: z.number().min(-90).max(90),
        longitude: z.number().min(-180).max(180),
      }),
    }),
    z.strictObject({ screenshot: nonBlank.describe('A name for the screen, in reports') }),
  ],
  { error: 'must be a goal in words, or one step such as { expect: { text: "Saved" } }' },
);

export const goalSchema = z.union([z.string(), instructionSchema], {
  error: 'must be a goal in words, or one step such as { expect: { text: "Saved" } }',
});

export type Expectation = z.infer<typeof expectation>;

/** A goal that needs no model. */
export type Instruction = z.infer<typeof instructionSchema>;
export type Goal = string | Instruction;

export const wordsOf = (gesture: string | string[]): string[] =>
  typeof gesture === 'string' ? splitWords(gesture) : gesture;

/** Every text in a goal. Any of them may name a secret. */
export function textsIn(part: unknown): string[] {
  if (typeof part === 'string') return [part];
  return part instanceof Object
    ? Object.entries(part).flatMap(([key, value]) => [key, ...textsIn(value)])
    : [];
}

/** The names that `read` steps give values to. */
export const namesReadBy = (goals: readonly Goal[]): string[] =>
  goals.flatMap((goal) => (typeof goal !== 'string' && 'read' in goal ? Object.keys(goal.read) : []));

/** As a suite would have it, on one line. */
export function describeGoal(goal: Goal): string {
  if (typeof goal === 'string') return goal;
  if ('do' in goal) return `do: ${joinWords(wordsOf(goal.do))}`;
  if ('optional' in goal) return `optional: ${joinWords(wordsOf(goal.optional))}`;
  const describe = (part: unknown): string => {
    if (Array.isArray(part)) return part.map(describe).join(', ');
    if (!(part instanceof Object)) return JSON.stringify(part);
    const given = Object.entries(part).filter(([key, value]) => value !== undefined && key !== 'waitMs');
    return given
      .map(
        ([key, value]) =>
          `${key.replace(/^(no|open)(Text|Link)$/, (_, a: string, b: string) => `${a}-${b.toLowerCase()}`)}: ${describe(value)}`,
      )
      .join('; ');
  };
  return describe(goal);
}
