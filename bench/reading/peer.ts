import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PYTHON, ROOT, startScript } from '../python.js';
import type { Writing } from './real.js';

/** The peer has an environment of its own, so that nothing of it can reach training. */
const ENVIRONMENT = join(ROOT, '.work/rapidocr');

export const PEER_NAME = 'PP-OCRv6 small';

interface PeerReading {
  readonly milliseconds: number;
  readonly peakMB: number;
  readonly lines: Writing[];
}

export function startPeer(threads: number): {
  read: (image: string) => Promise<PeerReading>;
  close: () => Promise<void>;
} {
  const python = join(ENVIRONMENT, 'bin/python');
  if (!existsSync(join(ENVIRONMENT, 'bin/rapidocr'))) {
    execFileSync(PYTHON, ['-m', 'venv', ENVIRONMENT]);
    execFileSync(python, ['-m', 'pip', 'install', '--quiet', 'rapidocr==3.10.0', 'onnxruntime'], {
      stdio: 'inherit',
    });
  }
  const { ask, close } = startScript({ python, file: 'ocr.py', args: [String(threads)], threads });
  return { read: async (image) => JSON.parse(await ask(image)) as PeerReading, close };
}
