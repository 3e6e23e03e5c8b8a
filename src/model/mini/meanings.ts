import { LRUCache } from 'lru-cache';
import { Tensor } from '../../runtime/ort.js';
import { joined, rowsIn } from '../../runtime/vectors.js';
import { type Engine, rowsTensor } from '../inference/engine.js';
import type { Vocabulary } from '../tokenizer.js';
import type { MiniLayout } from './compiler/plan.js';
import { piecesOfText, piecesOfWord } from './pieces.js';
import type { Prompt } from './prompt.js';
import { MEANING } from './sizes.js';

/** Texts share a pass up to this many tokens. Attention costs the square of it. */
const PASS_TOKENS = 128;
const UNSEEN = -1e4;
const REMEMBERED_TEXTS = 2000;

const NO_MEANING = new Float32Array(MEANING);

function meanOf(states: readonly Float32Array[]): Float32Array {
  const mean = new Float32Array(MEANING);
  for (const state of states) for (let at = 0; at < MEANING; at++) mean[at]! += state[at]! / states.length;
  return mean;
}

/** Consecutive lists, as many at a time as have at most `limit` items in all. */
function packed(lists: readonly number[][], limit: number): number[][][] {
  const packs: number[][][] = [];
  let room = 0;
  for (const list of lists) {
    if (list.length > room) {
      packs.push([]);
      room = limit;
    }
    packs.at(-1)!.push(list);
    room -= list.length;
  }
  return packs;
}

/** What a goal's words and a screen's texts mean, by MiniLM. */
export class Meanings {
  private readonly texts = new LRUCache<string, Float32Array>({ max: REMEMBERED_TEXTS });
  private goal?: { readonly key: string; readonly meanings: Float32Array[] };

  constructor(
    private readonly engine: Engine,
    private readonly layout: MiniLayout,
    private readonly vocabulary: Vocabulary,
  ) {}

  /** A row for each token of the prompt. */
  async of({ words, texts }: Prompt): Promise<Float32Array> {
    const ofWords = await this.ofWords(words.map(({ text }) => text));
    return joined([...ofWords, ...(await this.ofTexts(texts)), NO_MEANING]);
  }

  async ofTexts(texts: readonly string[]): Promise<Float32Array[]> {
    const known = new Map(texts.map((text) => [text, text === '' ? NO_MEANING : this.texts.get(text)]));
    const fresh = [...known.keys()].filter((text) => !known.get(text));
    const states = await this.encode(fresh.map((text) => piecesOfText(this.vocabulary, text)));
    for (const [at, text] of fresh.entries()) {
      known.set(text, meanOf(states[at]!));
      this.texts.set(text, known.get(text));
    }
    return texts.map((text) => known.get(text)!);
  }

  forget(): void {
    this.texts.clear();
    this.goal = undefined;
  }

  /** The goal is one text, unless it is too long for that. */
  private async ofWords(words: readonly string[]): Promise<Float32Array[]> {
    const key = words.join(' ');
    if (this.goal?.key === key) return this.goal.meanings;
    const pieces = words.map((word) => piecesOfWord(this.vocabulary, word));
    const texts = packed(pieces, this.layout.longestText - 2).map((pack) => pack.flat());
    const states = (await this.encode(texts)).flatMap((each) => each.slice(1, -1));
    this.goal = { key, meanings: pieces.map(({ length }) => meanOf(states.splice(0, length))) };
    return this.goal.meanings;
  }

  /** Each text's states, with those of `[CLS]` and `[SEP]` at its ends. */
  private async encode(texts: readonly number[][]): Promise<Float32Array[][]> {
    const [start, end] = ['[CLS]', '[SEP]'].map(this.vocabulary.idOf) as [number, number];
    const enclosed = texts.map((pieces) => [start, ...pieces, end]);
    const states: Float32Array[] = [];
    for (const pack of packed(enclosed, PASS_TOKENS)) states.push(...(await this.pass(pack)));
    return enclosed.map(({ length }) => states.splice(0, length));
  }

  private async pass(texts: readonly number[][]): Promise<Float32Array[]> {
    const places = Int32Array.from(texts.flatMap((ids) => [...ids.keys()]));
    const count = places.length;
    const mask = new Float32Array(count * count).fill(UNSEEN);
    let first = 0;
    for (const { length } of texts) {
      for (let row = first; row < first + length; row++)
        mask.fill(0, row * count + first, row * count + first + length);
      first += length;
    }
    const feeds = {
      embeddings: rowsTensor(this.engine.rows(this.layout.embeddings, texts.flat()), MEANING),
      places: new Tensor(places, [count]),
      mask: new Tensor(mask, [1, 1, count, count]),
    };
    return rowsIn((await this.engine.compute('text', feeds, ['states'])).states, MEANING);
  }
}
