import { z } from 'zod';
import type { Box } from '../actions/action.js';
import type { ActualProvider } from '../runtime/hardware.js';
import { candidateGpus } from '../runtime/providers.js';
import { remembered } from '../runtime/remembered.js';
import { outrunsCpu } from '../runtime/trials.js';
import { Vision } from './vision.js';

const [WIDTH, HEIGHT, LINE_HEIGHT, LINES] = [720, 1600, 40, 20];

/** A screen's worth of work. Each `round` has other lines of other widths, as each real screen has. */
async function timeScreen({ detector, lineReader }: Vision, round: number): Promise<number> {
  const blank = { width: WIDTH, height: HEIGHT, rgba: new Uint8Array(4 * WIDTH * HEIGHT).fill(255) };
  const inked = {
    ...blank,
    rgba: blank.rgba.map((_, at) => (Math.sin((at >> 4) ** 2 + round) > 0.5 ? 0 : 255)),
  };
  const boxes = Array.from({ length: LINES }, (_, line): Box => {
    const top = 2 * line * LINE_HEIGHT;
    return [0, top, 100 + 20 * line + 10 * round, top + LINE_HEIGHT];
  });
  const start = performance.now();
  await detector.detect(blank);
  await lineReader.read(inked, boxes);
  return performance.now() - start;
}

/** Times a second screen, since a GPU compiles its kernels on the first. */
async function timeReader(provider: ActualProvider, threads?: number): Promise<number> {
  const vision = await Vision.open({ provider, threads });
  return await timeScreen(vision, 0)
    .then(() => timeScreen(vision, 1))
    .finally(() => vision.close());
}

/** The reader makes many small calls, so a GPU that wins with a model's large ones may still lose here. */
export async function readsFasterThanCpu(gpu: ActualProvider, threads?: number): Promise<boolean> {
  return (await timeReader(gpu, threads)) < (await timeReader('cpu', threads));
}

/** What `auto` means for the reader. */
export async function fastestProvider(threads?: number): Promise<ActualProvider> {
  const gpus = candidateGpus();
  if (gpus.length === 0) return 'cpu';
  const race = async (): Promise<ActualProvider> => {
    for (const gpu of gpus) {
      // The short trial spares a software adapter the long one.
      const wins = outrunsCpu(gpu, { gpu: 'fp32', cpu: 'fp32' }, threads).then(
        (isFaster) => isFaster && readsFasterThanCpu(gpu, threads),
      );
      if (await wins.catch(() => false)) return gpu;
    }
    return 'cpu';
  };
  return await remembered(['reader', gpus, threads], z.enum(['cpu', ...gpus]), race);
}
