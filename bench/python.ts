import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Contender } from './race.js';

export const ROOT = resolve(import.meta.dirname, '..');
export const PEERS = join(ROOT, 'bench/peers');
export const PYTHON = process.env.ISHIFT_PYTHON ?? join(ROOT, '.env-python/bin/python');

export const dtypesOf = (bf16: boolean): string[] => ['float32', ...(bf16 ? ['bfloat16'] : [])];

export interface Script {
  readonly file: string;
  readonly args: readonly string[];
  readonly threads: number;
  /** Another interpreter than the training environment's. */
  readonly python?: string;
  /** More folders to import from. */
  readonly imports?: readonly string[];
}

export function startScript({ file, args, threads, python = PYTHON, imports = [] }: Script): {
  readonly ask: (line?: string) => Promise<string>;
  readonly close: () => Promise<void>;
} {
  const PYTHONPATH = [join(ROOT, 'training'), ...imports].join(delimiter);
  const env = {
    ...process.env,
    PYTHONPATH,
    OMP_NUM_THREADS: String(threads),
    TRANSFORMERS_VERBOSITY: 'error',
  };
  const child = spawn(python, [join(PEERS, file), ...args], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(child, 'close').catch(() => undefined);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask(line) {
      if (line !== undefined) child.stdin.write(`${line}\n`);
      const answer = await lines.next();
      if (!answer.done) return answer.value;
      throw new Error(
        `${file} ended early. ${python} may be missing, lack the packages in training/pyproject.toml, or be short of memory.`,
      );
    },
    async close() {
      child.stdin.end();
      await exited;
    },
  };
}

/** A script that prints its name, and then the milliseconds for each example whose number it reads. */
export async function pythonPeer(
  script: Script,
  examples: (round: number) => readonly number[],
): Promise<Contender> {
  const { ask, close } = startScript(script);
  return {
    name: await ask(),
    async time(round) {
      let total = 0;
      for (const number of examples(round)) total += Number(await ask(String(number)));
      return { total };
    },
    close,
  };
}
