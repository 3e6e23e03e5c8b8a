import { Tensor } from '../../runtime/ort.js';
import { joined, rowsIn } from '../../runtime/vectors.js';
import type { DecoderLayout } from '../compiler/networks/decoder.js';
import { type Engine, rowsTensor, type Tensors } from './engine.js';
import { frequenciesOf, type Position, type Rotation, rotationOf } from './rotary.js';

export function openDecoder(engine: Engine, { layers }: DecoderLayout): Promise<unknown> {
  return engine.load(
    'decoder',
    Array.from({ length: 2 * layers }, (_, slot) => `present.${slot}`),
  );
}

/**
 * The tokens of one step, over one KV cache. Tokens wait until a state is asked for,
 * so whatever is appended in between goes through the decoder in a single pass.
 */
export class Sequence {
  private readonly frequencies: Float32Array;
  private readonly states: Float32Array[] = [];
  private waiting: Float32Array[] = [];
  private waitingPositions: Position[] = [];
  private nextPosition = 0;
  private rotation: Rotation = { cos: new Float32Array(), sin: new Float32Array() };
  private readonly past: Tensors = {};
  private ownsCache = false;

  constructor(
    private readonly engine: Engine,
    private readonly layout: DecoderLayout,
  ) {
    const { layers, kvHeads, headSize, cacheType, ropeTheta } = layout;
    this.frequencies = frequenciesOf(headSize / 2, ropeTheta);
    const shape = [1, kvHeads, 0, headSize];
    const empty =
      cacheType === 'float16'
        ? new Tensor(cacheType, new Uint16Array(), shape)
        : new Tensor(cacheType, [], shape);
    for (let slot = 0; slot < 2 * layers; slot++) this.past[`past.${slot}`] = empty;
  }

  get length(): number {
    return this.states.length + this.waitingPositions.length;
  }

  /** Starts with another sequence's tokens. A pass never changes its inputs, so the two can share a cache. */
  async startFrom(other: Sequence): Promise<void> {
    await other.state();
    this.states.push(...other.states);
    this.nextPosition = other.nextPosition;
    this.rotation = other.rotation;
    Object.assign(this.past, other.past);
  }

  /** With `columns`, the tokens are an image's, and take their positions by row and column (M-RoPE). */
  append(embeddings: Float32Array, columns?: number): void {
    const count = embeddings.length / this.layout.width;
    const start = this.nextPosition;
    for (let i = 0; i < count; i++) {
      this.waitingPositions.push(
        columns
          ? [start, start + Math.floor(i / columns), start + (i % columns)]
          : [start + i, start + i, start + i],
      );
    }
    this.nextPosition += columns ? Math.max(columns, count / columns) : count;
    this.waiting.push(embeddings);
  }

  /** The final hidden state of a token. A negative index counts from the end. */
  async state(index = -1): Promise<Float32Array> {
    const place = index < 0 ? this.length + index : index;
    if (place >= this.states.length) await this.decode();
    return this.states[place]!;
  }

  /** The states that have been worked out, from one token on. */
  statesSince(index: number): Float32Array {
    return joined(this.states.slice(index));
  }

  /** Frees the cache, which the garbage collector cannot do on a GPU. */
  release(): void {
    if (this.ownsCache) for (const tensor of Object.values(this.past)) tensor.dispose();
    this.ownsCache = false;
  }

  private async decode(): Promise<void> {
    const { width, layers, ropeAxes } = this.layout;
    const { length } = this;
    const added = rotationOf(this.waitingPositions, this.frequencies, ropeAxes);
    const rotation = {
      cos: joined([this.rotation.cos, added.cos]),
      sin: joined([this.rotation.sin, added.sin]),
    };
    const outputs = await this.engine.run('decoder', {
      embeddings: rowsTensor(joined(this.waiting), width),
      last: new Tensor('int32', [length - 1], [1]),
      length: new Tensor('int32', [length], []),
      cos: new Tensor(rotation.cos, [length, this.frequencies.length]),
      sin: new Tensor(rotation.sin, [length, this.frequencies.length]),
      ...this.past,
    });
    this.release();
    for (let slot = 0; slot < 2 * layers; slot++) this.past[`past.${slot}`] = outputs[`present.${slot}`]!;
    this.ownsCache = true;
    this.states.push(...rowsIn(outputs.states!.data as Float32Array, width));
    this.rotation = rotation;
    this.waiting = [];
    this.waitingPositions = [];
  }
}
