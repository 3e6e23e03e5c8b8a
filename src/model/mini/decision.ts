import { Tensor } from '../../runtime/ort.js';
import { joined, rowsIn } from '../../runtime/vectors.js';
import type { Answer, DecisionStages, Tracer } from '../algorithm.js';
import { type Engine, rowsTensor, type Tensors } from '../inference/engine.js';
import type { Observation, Path } from '../model.js';
import type { Settings } from '../settings.js';
import { answerOf, type Logits } from './answer.js';
import { FACTS } from './features.js';
import type { Icons } from './icons.js';
import type { Meanings } from './meanings.js';
import { isWordless, type Prompt } from './prompt.js';
import type { Screens } from './screens.js';
import { MiniSequence } from './sequence.js';
import { promptFor } from './shortlist.js';
import { MEANING, WIDTH } from './sizes.js';
import { VERBS } from './vocabulary.js';

export interface Networks {
  readonly engine: Engine;
  readonly screens: Screens;
  readonly meanings: Meanings;
  readonly icons: Icons;
}

/** ishift-mini's part in one decision. `training/ishift/mini/decide.py` does the same in PyTorch. */
export class MiniDecision implements DecisionStages {
  readonly sequence: MiniSequence;
  private prompt!: Prompt;
  /** The prompt and the goal's phrases, which the slow path reads again. */
  private feeds!: Tensors;
  /** `<eot>`, then `<bop><ctrl><eop>`. */
  private markers!: Float32Array;
  private fast!: Logits;

  constructor(
    private readonly networks: Networks,
    private readonly settings: Settings,
    private readonly observation: Observation,
    private readonly trace: Tracer,
  ) {
    this.sequence = new MiniSequence(networks.engine);
  }

  async look(): Promise<void> {
    const { engine, screens, meanings } = this.networks;
    const { goal, history, screen, elements } = this.observation;
    const prompt = (this.prompt = promptFor(goal, history, elements ?? (await screens.elementsOf(screen))));
    const facts = new Float32Array(prompt.facts).map((fact) => fact / 255);
    const feeds = {
      meanings: rowsTensor(await meanings.of(prompt), MEANING),
      facts: rowsTensor(facts, FACTS.length),
      boxes: rowsTensor(prompt.boxes, 4),
      links: rowsTensor(new Float32Array(prompt.links), prompt.length),
    };
    this.trace('meanings', feeds.meanings.data as Float32Array);
    const { embeddings, bias, phrases, marker_embeddings: markers } = await engine.run('embed', feeds);
    this.feeds = { ...feeds, phrases: phrases! };
    this.markers = markers!.data as Float32Array;
    this.sequence.append(embeddings!.data as Float32Array, bias);
  }

  thoughtOf(state: Float32Array): Float32Array {
    return state;
  }

  async choosePath(): Promise<Path> {
    this.sequence.append(this.markers.subarray(0, WIDTH));
    this.fast = await this.logitsOf('fast', await this.sequence.statesOf(0));
    return this.fast.logits[VERBS.length]! > 0 ? 'slow' : 'fast';
  }

  answer(): Promise<Answer> {
    return this.named(this.fast);
  }

  async requestPerception(): Promise<Float32Array> {
    this.sequence.append(this.markers.subarray(WIDTH));
    const control = rowsIn(await this.sequence.statesOf(-1), WIDTH)[1]!;
    this.trace('control', control);
    return control;
  }

  async perceive(): Promise<Float32Array> {
    const boxes = this.prompt.elements.filter(isWordless).map(({ box }) => box);
    const icons = await this.networks.icons.at(this.observation.screen, boxes);
    const features = joined(icons.map(({ meaning }) => meaning));
    this.trace('perception', features);
    return features;
  }

  async answerClosely(control: Float32Array, features?: Float32Array): Promise<Answer> {
    const { prompt, sequence } = this;
    const wordless = prompt.elements.flatMap((each, at) =>
      isWordless(each) ? prompt.firstElement + at : [],
    );
    // `<bot>` comes first, with no meaning, so that a screen with no icons needs no other graph.
    const places = Int32Array.of(prompt.length - 1, ...wordless);
    const icons = new Float32Array(places.length * MEANING);
    if (features) icons.set(features, MEANING);
    const states = (await sequence.statesOf(0)).slice();
    const { embeddings, bias } = await this.networks.engine.run('closer', {
      ...this.feeds,
      states: rowsTensor(states, WIDTH),
      control: rowsTensor(control, WIDTH),
      places: new Tensor(places, [1, places.length]),
      icons: rowsTensor(icons, MEANING),
      thoughts: new Tensor(new Float32Array(sequence.length - prompt.length)),
    });
    sequence.append(embeddings!.data as Float32Array, bias);
    // The pointers see each wordless element as it is after the closer look.
    const closer = rowsIn(await sequence.statesOf(-1), WIDTH);
    for (const [at, token] of wordless.entries()) states.set(closer[1 + at]!, token * WIDTH);
    return await this.named(await this.logitsOf('slow', states));
  }

  private async logitsOf(path: Path, states: Float32Array): Promise<Logits> {
    const feeds = {
      last: rowsTensor(await this.sequence.state(), WIDTH),
      states: rowsTensor(states, WIDTH),
      facts: this.feeds.facts!,
    };
    const logits = await this.networks.engine.compute('answer', feeds, ['logits', 'pointers', 'roles']);
    this.trace(`${path}.logits`, logits.logits);
    this.trace(`${path}.pointers`, logits.pointers);
    if (path === 'fast') this.trace('roles', logits.roles);
    return logits;
  }

  /** The history says what was touched, so an icon needs its name even on the fast path. */
  private async named(logits: Logits): Promise<Answer> {
    const { observation, prompt, settings } = this;
    const { target, ...answer } = answerOf(logits, observation.goal, prompt, settings.minConfidence);
    if (!target) return answer;
    const boxes = isWordless(target) && !target.text && settings.perception ? [target.box] : [];
    const [icon] = await this.networks.icons.at(observation.screen, boxes);
    return { ...answer, touched: { kind: target.kind, text: icon?.name ?? target.text } };
  }
}
