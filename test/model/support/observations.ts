import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, beforeEach, vi } from 'vitest';
import type { Observation } from '../../../src/model/model.js';
import type { Element } from '../../../src/vision/element.js';
import { tempFolder } from '../../support/temp.js';

/** Blocks and slopes of colour. Some blocks are speckled. */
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

export const ELEMENTS: Element[] = [
  { kind: 'icon', text: '', box: [0.04, 0.05, 0.16, 0.11], confidence: 0.9 },
  { kind: 'text', text: 'Maps', box: [0.2, 0.06, 0.5, 0.1], confidence: 1 },
  {
    kind: 'text',
    text: 'Wi-Fi 6é, or 東京 when the network is far from home',
    box: [0.1, 0.3, 0.7, 0.34],
    confidence: 0.8,
  },
  { kind: 'switch', text: 'Wi-Fi', box: [0.8, 0.3, 0.95, 0.34], checked: true, confidence: 1 },
  { kind: 'image', text: '', box: [0.1, 0.5, 0.6, 0.7], confidence: 0.7 },
  { kind: 'field', text: 'Name', value: 'maps', box: [0.1, 0.8, 0.9, 0.86], focused: true, confidence: 1 },
];

export function observationOf(goal = 'open maps', screen = patternedScreen(135, 300)): Observation {
  const history = [
    { action: { kind: 'SCROLL', direction: 'down' }, changed: false },
    { action: { kind: 'CLICK', x: 0.25, y: 0.75 }, changed: true, touched: { kind: 'button', text: 'Next' } },
  ] as const;
  return { goal, screen, history, elements: ELEMENTS };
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
