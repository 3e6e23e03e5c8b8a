import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';

/** Feeds a file to `hash`, and gives the digest in hexadecimal. */
export async function hashFile(
  file: string,
  signal?: AbortSignal,
  hash: Hash = createHash('sha256'),
): Promise<string> {
  for await (const chunk of createReadStream(file, { signal })) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

/** A short name that differs whenever any of `parts` does. */
export function keyOf(...parts: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}
