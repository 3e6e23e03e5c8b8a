import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { z } from 'zod';
import { IshiftError, messageOf, systemCodeOf, writeFault } from '../errors.js';
import { readText, replaceFile } from '../files.js';

/** Reads a checkpoint's JSON file. The error names the file and its first wrong field. */
export async function readJson<Value>(file: string, schema: z.ZodType<Value>): Promise<Value> {
  try {
    return schema.parse(JSON.parse(await readText(file, 'input/bad-checkpoint')));
  } catch (cause) {
    if (cause instanceof IshiftError) throw cause;
    const issue = cause instanceof z.ZodError ? cause.issues[0] : undefined;
    const reason = issue ? `${issue.path.join('.') || 'its top level'}: ${issue.message}` : messageOf(cause);
    throw new IshiftError(
      'input/bad-checkpoint',
      systemCodeOf(cause) === 'ENOENT' ? `${file} is missing.` : `${file} cannot be used: ${reason}`,
      'Give a whole iSHIFT checkpoint; docs/models.md lists its files.',
      { cause },
    );
  }
}

/** Reads one of our own notes, which can be made again if it is missing or damaged. */
export function readNote<Value>(file: string, schema: z.ZodType<Value>): Promise<Value | undefined> {
  return readJson(file, schema).catch(() => undefined);
}

export async function writeNote(file: string, value: unknown): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await replaceFile(file, `${JSON.stringify(value, undefined, 2)}\n`);
  } catch (cause) {
    throw writeFault(file, cause);
  }
}
