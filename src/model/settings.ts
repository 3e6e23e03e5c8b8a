import { z } from 'zod';
import { IshiftError } from '../errors.js';

export const PROJECTORS = ['vpt', 'paper'] as const;
export const POSITION_SCHEMES = ['mrope', 'sequential'] as const;

/** How a checkpoint is run. Any bundle can run under any settings. */
export const settingsSchema = z.object({
  latents: z.int().min(0).max(64),
  /** `adaptive` lets the model choose; the others are the paper's ablations. */
  path: z.enum(['adaptive', 'fast', 'slow']),
  /** False runs the slow path without DINOv2. */
  perception: z.boolean(),
  /** ishift-mini only: below this it looks further or stops as unsure, and touches nothing. */
  minConfidence: z.number().min(0).max(1),
  /** The 2.5B architecture only: how the control state joins the perception features. */
  projector: z.enum(PROJECTORS),
  /** The 2.5B architecture only: whether image tokens take positions by row and column. */
  positions: z.enum(POSITION_SCHEMES),
  /** The 2.5B architecture only: false feeds the `<|latent|>` token in place of each hidden state. */
  feedback: z.boolean(),
});

export const overridesSchema = settingsSchema.partial();

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  latents: 8,
  path: 'adaptive',
  perception: true,
  minConfidence: 0.5,
  projector: 'vpt',
  positions: 'mrope',
  feedback: true,
};

/** The settings that the authors' release leaves open, and the values that each may take. */
export const VARIABLE_SETTINGS = {
  projector: PROJECTORS,
  positions: POSITION_SCHEMES,
  feedback: [true, false],
} as const;

export const variableSettingSchema = z.enum(['projector', 'positions', 'feedback']);
export type VariableSetting = z.infer<typeof variableSettingSchema>;

/** Later ones win, except where they leave a setting undefined. */
export function mergeSettings(base: Settings, ...overrides: (Partial<Settings> | undefined)[]): Settings {
  const given = overrides.flatMap((override) => Object.entries(override ?? {}));
  const merged = settingsSchema.safeParse({
    ...base,
    ...Object.fromEntries(given.filter(([, value]) => value !== undefined)),
  });
  if (merged.success) return merged.data;
  const { path, message } = merged.error.issues[0]!;
  throw new IshiftError(
    'usage/bad-setting',
    `The setting ${path.join('.')} is wrong: ${message}`,
    'docs/models.md lists the settings.',
  );
}
