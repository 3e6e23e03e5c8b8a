import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { IshiftError } from '../../errors.js';
import { hashFile } from '../hashes.js';
import { readNote, writeNote } from '../json-file.js';
import { PRECISIONS } from '../model.js';
import { settingsSchema, variableSettingSchema } from '../settings.js';

const MANIFEST = 'manifest.json';

const fileSchema = z.object({ name: z.string(), bytes: z.int(), sha256: z.string(), modified: z.number() });

const manifestSchema = z.object({
  version: z.literal(1),
  name: z.string(),
  /** Differs whenever the checkpoint does. */
  weights: z.string(),
  dialect: z.enum(['mini', 'paper']),
  precision: z.enum(PRECISIONS),
  settings: settingsSchema,
  /** The settings that the checkpoint leaves open, which `model check` tries. */
  open: z.array(variableSettingSchema),
  files: z.array(fileSchema),
});

export type Manifest = z.infer<typeof manifestSchema>;

export interface Bundle extends Manifest {
  readonly folder: string;
}

export function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  return writeNote(join(folder, MANIFEST), manifest);
}

export async function readManifest(folder: string): Promise<Bundle | undefined> {
  const manifest = await readNote(join(folder, MANIFEST), manifestSchema);
  return manifest && { ...manifest, folder };
}

interface Check {
  /** Hashes every file. Otherwise, as in Git, one with its recorded size and time is trusted. */
  readonly thorough?: boolean;
  readonly signal?: AbortSignal;
}

/** The name of a file that is no longer as it was written. */
export async function damageIn(
  { folder, files }: Bundle,
  { thorough, signal }: Check,
): Promise<string | undefined> {
  for (const { name, bytes, sha256, modified } of files) {
    const file = join(folder, name);
    const found = await stat(file).catch(() => undefined);
    if (found?.size !== bytes) return name;
    if ((thorough || found.mtimeMs !== modified) && (await hashFile(file, signal)) !== sha256) return name;
  }
  return undefined;
}

/** `name` and `precision` are for the remedy, since a damaged manifest cannot tell them. */
export async function readBundle(
  folder: string,
  { name, precision }: Pick<Manifest, 'name' | 'precision'>,
  signal?: AbortSignal,
): Promise<Bundle> {
  const bundle = await readManifest(folder);
  const damaged = bundle ? await damageIn(bundle, { signal }) : MANIFEST;
  if (bundle && !damaged) return bundle;
  throw new IshiftError(
    'model/damaged-bundle',
    `The compiled ${name} is damaged: ${join(folder, damaged ?? '')} is missing or has changed.`,
    `Repair it with: ishift model pull ${name} --precision ${precision}`,
  );
}
