import { Tensor } from '../../runtime/ort.js';
import type { Sequence } from '../algorithm.js';
import { type Engine, rowsTensor, type Tensors } from '../inference/engine.js';
import { HEADS, LAYERS, WIDTH } from './sizes.js';

const SLOTS = Array.from({ length: 2 * LAYERS }, (_, slot) => slot);

/** The cache starts with one token of zeros, where a head may rest. */
const RESTING = new Tensor(new Float32Array(WIDTH), [1, HEADS, 1, WIDTH / HEADS]);

export function openDecoder(engine: Engine): Promise<unknown> {
  return engine.load(
    'decoder',
    SLOTS.map((slot) => `present.${slot}`),
  );
}

/** The tokens of one decision, over one KV cache. Those that are appended together make one pass, and see each other. */
export class MiniSequence implements Sequence {
  /** The states that each pass gave. */
  private readonly passes: Float32Array[] = [];
  private readonly waiting: { embeddings: Float32Array; bias: Tensor }[] = [];
  private past: Tensors = Object.fromEntries(SLOTS.map((slot) => [`past.${slot}`, RESTING]));
  /** How many tokens have been appended. */
  length = 0;

  constructor(private readonly engine: Engine) {}

  /** `bias` is added to the attention scores: [layer, head, new token, any token]. */
  append(embeddings: Float32Array, bias?: Tensor): void {
    const count = embeddings.length / WIDTH;
    this.length += count;
    const shape = [LAYERS, HEADS, count, 1 + this.length];
    bias ??= new Tensor(new Float32Array(LAYERS * HEADS * count * (1 + this.length)), shape);
    this.waiting.push({ embeddings, bias });
  }

  async state(): Promise<Float32Array> {
    return (await this.statesOf(-1)).subarray(-WIDTH);
  }

  /** The states of one pass. A negative index counts from the end. */
  async statesOf(pass: number): Promise<Float32Array> {
    for (const { embeddings, bias } of this.waiting.splice(0)) {
      const feeds = { embeddings: rowsTensor(embeddings, WIDTH), bias, ...this.past };
      const outputs = await this.engine.run('decoder', feeds);
      this.release();
      this.past = Object.fromEntries(SLOTS.map((slot) => [`past.${slot}`, outputs[`present.${slot}`]!]));
      this.passes.push(outputs.states!.data as Float32Array);
    }
    return this.passes.at(pass)!;
  }

  release(): void {
    for (const tensor of Object.values(this.past)) if (tensor !== RESTING) tensor.dispose();
    this.past = {};
  }
}
