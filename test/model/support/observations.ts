import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, beforeEach, vi } from 'vitest';
import type { Observation } from '../../../src/model/model.js';
import { tempFolder } from '../../support/temp.js';

/** Blocks and slopes of colour. Some blocks are speckled, so that not every patch is flat. */
export function patternedScreen(width: number, height: number, { speckled = true } = {}) {
  const rgba = new Uint8Array(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [pixel % width, (pixel / width) | 0];
    const speckle = speckled && ((x >> 4) + 2 * (y >> 4)) % 7 === 0 && (x * y) % 5 === 0 ? 90 : 0;
    for (let channel = 0; channel < 3; channel++) {
      rgba[4 * pixel + channel] =
        (((x >> 4) * 37) ^ ((y >> 5) * (91 + 20 * channel))) + ((x + y) >> 3) + speckle;
    }
  }
  return { width, height, rgba };
}

export function observationOf(goal = 'open maps', screen = patternedScreen(135, 300)): Observation {
  const history = [
    { action: { kind: 'SCROLL', direction: 'down' }, changed: false },
    { action: { kind: 'CLICK', x: 0.25, y: 0.75 }, changed: true },
  ] as const;
  return { goal, screen, history };
}

/** Gives each test an empty cache and no default model, in this process and those that it starts. */
export function useEmptyCache() {
  beforeEach(() => {
    vi.stubEnv('ISHIFT_CACHE_DIR', tempFolder());
    vi.stubEnv('ISHIFT_CONFIG_DIR', tempFolder());
    return () => void vi.unstubAllEnvs();
  });
}

/** Gives a file's tests one cache, and checkpoints that are written and compiled only once. */
export function useSharedCheckpoints<Name extends string>(writers: Record<Name, (folder: string) => string>) {
  const checkpoints = {} as Record<Name, string>;
  beforeAll(() => {
    const folder = mkdtempSync(join(tmpdir(), 'ishift-test-'));
    vi.stubEnv('ISHIFT_CACHE_DIR', join(folder, 'cache'));
    for (const name of Object.keys(writers) as Name[]) checkpoints[name] = writers[name](join(folder, name));
    return () => rmSync(folder, { recursive: true, force: true });
  });
  return checkpoints;
}
