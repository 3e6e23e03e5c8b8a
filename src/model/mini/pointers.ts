import { argmax, rowsIn, softmax } from '../../runtime/vectors.js';
import type { Element } from '../../vision/element.js';
import type { Prompt } from './prompt.js';
import { quotedAt } from './quotes.js';
import { POINTERS } from './vocabulary.js';

/** What the decoder points at, among a prompt's elements and its goal's words. */
export class Pointers {
  /** How likely each element is to be the target. */
  readonly probabilities: Float32Array;
  readonly target?: Element;
  /** Where a drag would end, which is not where it starts. */
  readonly onto?: Element;
  private readonly rows: Float32Array[];

  constructor(
    logits: Float32Array,
    private readonly goal: string,
    private readonly prompt: Prompt,
  ) {
    const { elements, firstElement, length } = prompt;
    this.rows = rowsIn(logits, length);
    const [target, onto] = (['target', 'onto'] as const).map((pointer) =>
      this.rowOf(pointer).subarray(firstElement, -1),
    ) as [Float32Array, Float32Array];
    this.probabilities = elements.length > 0 ? softmax(target) : target;
    this.target = elements[argmax(target)];
    this.onto = elements[argmax(onto, (at) => elements[at] !== this.target)];
  }

  /** The text to type. It is all of a quote that it starts in, since the decoder sees only a long quote's ends. */
  text(): string {
    const [start, end] = this.span('text');
    return quotedAt(this.goal, start) ?? this.goal.slice(start, end);
  }

  /** The goal's words for what it looks for. */
  sought(): string {
    return this.goal.slice(...this.span('sought'));
  }

  private rowOf(pointer: (typeof POINTERS)[number]): Float32Array {
    return this.rows[POINTERS.indexOf(pointer)]!;
  }

  private span(name: 'text' | 'sought'): [start: number, end: number] {
    const { words } = this.prompt;
    const first = argmax(this.rowOf(`${name}Start`), (at) => at < words.length);
    const last = words[argmax(this.rowOf(`${name}End`), (at) => first <= at && at < words.length)]!;
    return [words[first]!.at, last.at + last.text.length];
  }
}
