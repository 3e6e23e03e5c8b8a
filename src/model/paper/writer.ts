import { argmax, dot, rowsIn } from '../../runtime/vectors.js';
import { type Engine, rowsTensor } from '../inference/engine.js';
import type { Sequence } from '../inference/sequence.js';
import type { Vocabulary } from '../tokenizer.js';
import type { PaperLayout } from './compiler/plan.js';
import type { Writer } from './grammar.js';
import { MARKERS } from './prompt.js';

/** Writes tokens into a sequence. The model is asked only where it has a choice, and only about those tokens. */
export class TokenWriter implements Writer {
  constructor(
    private readonly sequence: Sequence,
    private readonly engine: Engine,
    private readonly layout: PaperLayout,
    private readonly vocabulary: Vocabulary,
  ) {}

  embed(ids: readonly number[]): Float32Array {
    return this.engine.rows(this.layout.embeddings, ids);
  }

  write(...ids: readonly number[]): void {
    this.sequence.append(this.embed(ids));
  }

  /** The logits of these tokens as the next one. */
  async logitsOf(ids: readonly number[]): Promise<Float32Array> {
    const state = await this.sequence.state();
    return Float32Array.from(rowsIn(this.engine.rows(this.layout.head, ids), state.length), (row) =>
      dot(row, state),
    );
  }

  async choose(texts: readonly string[]): Promise<number> {
    let options = texts.map((text, index) => ({ index, ids: this.vocabulary.encode(text) }));
    for (let place = 0; place < options[0]!.ids.length; place++) {
      const next = [...new Set(options.map(({ ids }) => ids[place]!))];
      const id = next[next.length > 1 ? argmax(await this.logitsOf(next)) : 0]!;
      this.write(id);
      options = options.filter(({ ids }) => ids[place] === id);
    }
    return options[0]!.index;
  }

  /** Free text needs every token's logit, so the graph for that is first opened here. */
  async writeUntilQuote(limit: number): Promise<string | undefined> {
    const { decode, idOf, isText } = this.vocabulary;
    const end = idOf(MARKERS.end);
    const ids: number[] = [];
    while (ids.length < limit) {
      const state = await this.sequence.state();
      const { logits } = await this.engine.compute('head', { state: rowsTensor(state, state.length) }, [
        'logits',
      ]);
      const id = argmax(logits, (id) => id === end || isText(id));
      if (id !== end) ids.push(id);
      const [text, ...rest] = (ids.length > 0 ? decode(ids) : '').split('"');
      if (id === end || rest.length > 0) return text;
      this.write(id);
    }
    return undefined;
  }
}
