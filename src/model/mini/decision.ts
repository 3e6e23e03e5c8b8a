import { Tensor } from '../../runtime/ort.js';
import { argmax, joined, rowsIn, softmax } from '../../runtime/vectors.js';
import type { Answer, Tracer, DecisionStages } from '../algorithm.js';
import { type Engine, rowsTensor } from '../inference/engine.js';
import { Sequence } from '../inference/sequence.js';
import type { Path, Observation } from '../model.js';
import { SIGHTS } from '../screen-facts.js';
import { AIM_WIDTH, HINTS } from './compiler/heads.js';
import type { MiniLayout } from './compiler/plan.js';
import { FEATURE_WIDTH, TRIGRAM_WIDTH } from './compiler/reader.js';
import { type Encoders, indexTensor } from './encoders.js';
import { Grounding } from './grounding.js';
import { heatOf, pointOf, spanOf } from './pointing.js';
import { type Encode, type Prefix, type Question, questionOf, textOf } from './prompt.js';
import { quotedAt } from './quotes.js';
import type { Reading } from './reading.js';
import { ALPHABET, POINTS_PER_PATCH, trigramsOf } from './spelling.js';
import {
  CHOICE_TOKENS,
  type ChoiceToken,
  CONTROL_TOKENS,
  type ControlToken,
  PLAIN_ACTIONS,
  TOUCH_TOKENS,
} from './vocabulary.js';

/** What all of a model's decisions share. */
export interface MiniParts {
  readonly engine: Engine;
  readonly layout: MiniLayout;
  readonly encoders: Encoders;
  readonly encode: Encode;
  readonly prefix: Prefix;
  readonly thoughtScale: Float32Array;
  readonly minConfidence: number;
}

/** A target with this probability is never scrolled past, even if `minConfidence` is higher. */
const LIKELY = 0.5;

/** One decision of ishift-mini. It writes no text: a token names the action, and pointers give its point or words. */
export class MiniDecision implements DecisionStages {
  readonly sequence: Sequence;
  private readonly question: Question;
  private reading!: Reading;
  private spans!: Float32Array;
  private grounding!: Grounding;
  private chosen!: ChoiceToken;

  constructor(
    private readonly parts: MiniParts,
    private readonly observation: Observation,
    private readonly trace: Tracer,
  ) {
    this.question = questionOf(parts.encode, observation.goal, observation.history);
    this.sequence = new Sequence(parts.engine, parts.layout.decoder);
  }

  async look(): Promise<void> {
    const { engine, layout, encoders, prefix } = this.parts;
    const { width } = layout.decoder;
    this.reading = await encoders.read(this.observation.screen, this.trace);
    const prompt = engine.rows(layout.embeddings, [...prefix.ids, ...this.question.ids]);
    rowsIn(this.reading.tokens, width).forEach((token, cell) =>
      prompt.set(token, prefix.imagePositions[cell]! * width),
    );
    this.sequence.append(prompt);
    this.write('<bot>');
  }

  thoughtOf(state: Float32Array): Float32Array {
    return state.map((value, i) => value * this.parts.thoughtScale[i]!);
  }

  async choosePath(): Promise<Path> {
    const { engine, minConfidence } = this.parts;
    this.write('<eot>');
    const end = await this.sequence.state();
    const { ids, words } = this.question;
    const states = await this.questionStates(0, ids.length + 1); // Through <bot>.
    this.spans = (await engine.compute('span', this.tensors({ states }), ['logits'])).logits;
    this.trace('span', this.spans);
    this.grounding = await this.findTarget(end);

    const start = words[0]!.first;
    const feeds = this.tensors({
      states: joined([end, await this.questionStates(start - 1, start)]),
      goal: await this.questionStates(start, ids.length),
    });
    const { cases } = await engine.compute('choice', feeds, ['cases']);
    const sight = SIGHTS.indexOf(this.grounding.sight(Math.min(minConfidence, LIKELY)));
    const logits = rowsIn(cases, CHOICE_TOKENS.length)[argmax(this.reading.page) * SIGHTS.length + sight]!;
    this.trace('path', logits);
    const chosen = CHOICE_TOKENS[argmax(logits)]!;
    this.chosen = this.isGuess(chosen) ? 'stop unsure' : chosen;
    return this.chosen === '<bop>' ? 'slow' : 'fast';
  }

  /** A touch comes here only when the fast path is forced, and is then aimed without DINOv2. */
  async answer(): Promise<Answer> {
    const { chosen } = this;
    if (chosen === '<bop>') return await this.aim(await this.requestPerception());
    if (chosen === 'type') {
      const { goal } = this.observation;
      const [from, to] = spanOf(this.question.words, this.spans, 'text');
      return { action: { kind: 'TYPE', text: quotedAt(goal, from.start) ?? textOf(goal, from, to) } };
    }
    return {
      action: PLAIN_ACTIONS[chosen],
      ...(chosen === 'stop unsure' && { candidates: this.grounding.candidates() }),
    };
  }

  requestPerception(): Promise<Float32Array> {
    this.write('<bop>', '<ctrl>', '<eop>');
    return this.sequence.state(-2);
  }

  perceive(): Promise<Float32Array> {
    return this.parts.encoders.detail(this.observation.screen, this.reading.layout, this.trace);
  }

  answerClosely(control: Float32Array, features?: Float32Array): Promise<Answer> {
    return this.chosen === '<bop>' ? this.aim(control, features) : this.answer();
  }

  private isGuess(chosen: ChoiceToken): boolean {
    if (chosen === 'stop impossible') return this.grounding.candidates().length > 0;
    return chosen === '<bop>' && this.grounding.confidence < this.parts.minConfidence;
  }

  private questionStates(from: number, to: number): Promise<Float32Array> {
    const start = this.parts.prefix.ids.length + from;
    return this.sequence.statesAt(Array.from({ length: to - from }, (_, i) => start + i));
  }

  private write(...tokens: ControlToken[]): void {
    const rows = tokens.map((token) => CONTROL_TOKENS.indexOf(token));
    this.sequence.append(this.parts.engine.rows(this.parts.layout.controls, rows));
  }

  private tensors(states: Record<string, Float32Array>) {
    const { width } = this.parts.layout.decoder;
    return Object.fromEntries(
      Object.entries(states).map(([name, values]) => [name, rowsTensor(values, width)]),
    );
  }

  /** Points at the words of the goal that the decoder takes for the target's name. */
  private async findTarget(state: Float32Array): Promise<Grounding> {
    const { engine, layout: model } = this.parts;
    const { layout, features, letters } = this.reading;
    const [from, to] = spanOf(this.question.words, this.spans, 'target');
    const trigrams = trigramsOf(textOf(this.observation.goal, from, to));
    const wanted = new Float32Array(TRIGRAM_WIDTH * trigrams.length);
    trigrams.forEach((trigram, at) =>
      trigram.forEach(
        (letter, side) => (wanted[(side * ALPHABET.length + letter) * trigrams.length + at] = 1),
      ),
    );
    const feeds = {
      ...this.tensors({
        state,
        name: engine.rows(model.embeddings, this.question.ids.slice(from.first, to.next)),
      }),
      features: rowsTensor(features, FEATURE_WIDTH),
      letters: new Tensor(letters, [layout.places.length, POINTS_PER_PATCH, TRIGRAM_WIDTH]),
      wanted: new Tensor(wanted, [TRIGRAM_WIDTH, trigrams.length]),
      length: new Tensor(Float32Array.of(trigrams.length), [1]),
      slots: indexTensor(layout.slots, layout.grid.columns),
      places: indexTensor(layout.places),
      patchRows: indexTensor(layout.places.map((_, patch) => layout.rowOf(patch))),
    };
    const { found } = await engine.compute('pointer', feeds, ['found']);
    this.trace('found', found);
    return new Grounding(this.reading, found);
  }

  private async aim(control: Float32Array, detail?: Float32Array): Promise<Answer> {
    const { layout, features } = this.reading;
    const { anchor, confidence } = this.grounding;
    const feeds = {
      ...this.tensors({ control, end: await this.sequence.state() }),
      features: rowsTensor(features, FEATURE_WIDTH),
      anchor: rowsTensor(features.slice(anchor * FEATURE_WIDTH, (anchor + 1) * FEATURE_WIDTH), FEATURE_WIDTH),
      hints: rowsTensor(this.grounding.hints(), HINTS),
      detail: rowsTensor(detail ?? new Float32Array(layout.places.length * AIM_WIDTH), AIM_WIDTH),
    };
    const { scores, offsets, touch } = await this.parts.engine.compute('aim', feeds, [
      'scores',
      'offsets',
      'touch',
    ]);
    const heat = heatOf(layout, anchor, scores, offsets);
    this.trace('heat', heat);
    this.trace('touch', touch);
    const heatMap = { ...layout.grid, values: softmax(heat) };
    return { action: { kind: TOUCH_TOKENS[argmax(touch)]!, ...pointOf(heatMap) }, confidence, heatMap };
  }
}
