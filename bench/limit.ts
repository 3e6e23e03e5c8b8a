import { startScript } from './python.js';
import { medians, type Times } from './race.js';

/** Each second: operations in large matrix products of each type, and bytes read from memory. */
export type Limit = Readonly<Record<'float32' | 'bfloat16' | 'int8' | 'memory', number>>;

const QWEN_TOWER = { width: 1280, layers: 32 };

/** Of a 1080 by 2400 screen. */
const QWEN_PATCHES = 576;

/** Each pass reads the decoder's linear layers, at a byte a weight. */
const QWEN_DECODER_BYTES = 1.31e9;
const THINKING_PASSES = 8;

export async function measureLimit(threads: number): Promise<Limit> {
  const { ask, close } = startScript({ file: 'limit.py', args: [], threads });
  const limit = JSON.parse(await ask().finally(close)) as Limit;
  const rates = Object.entries(limit).map(([name, rate]) => `${name} ${Math.round(rate / 1e9)}`);
  console.log(`The machine's limit, in G operations or bytes a second: ${rates.join(', ')}`);
  return limit;
}

/** Where bf16 products are emulated, a peer in bf16 cannot win, and would take hours to lose. */
export function hasUsableBf16(limit: Limit): boolean {
  return limit.bfloat16 > limit.float32 / 4;
}

/** A tower's linear layers run in int8, and its attention in fp32. */
function leastMs(limit: Limit, { width, layers }: typeof QWEN_TOWER, patches: number): number {
  const [linear, attention] = [24 * patches * width ** 2, 4 * patches ** 2 * width];
  return 1000 * layers * (linear / limit.int8 + attention / limit.float32);
}

function printShare(work: string, least: number, taken: number): void {
  console.log(`${work} runs at ${Math.round((100 * least) / taken)}% of the limit.`);
}

export function printPaperShare(limit: Limit, times: Times[]): void {
  printShare("The 2.5B's vision stage", leastMs(limit, QWEN_TOWER, QWEN_PATCHES), medians(times).vision!);
  const leastThinking = (1000 * THINKING_PASSES * QWEN_DECODER_BYTES) / limit.memory;
  printShare('Its thinking stage, which memory bounds,', leastThinking, medians(times).thinking!);
}
