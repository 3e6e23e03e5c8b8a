import type { Box } from '../actions/action.js';
import type { Screen } from '../screen/screen.js';
import type { Path, Prediction, Observation } from './model.js';
import type { Settings } from './settings.js';

export type Answer = Omit<Prediction, 'path' | 'stages'>;

/** Receives each stage's output by name, so that tests can compare a bundle with PyTorch. */
export type Tracer = (name: string, values: Float32Array) => void;

/** The tokens of one decision. */
export interface Sequence {
  append(embeddings: Float32Array): void;
  /** The last token's final hidden state. */
  state(): Promise<Float32Array>;
  /** Frees the cache, which the garbage collector cannot do on a GPU. */
  release(): void;
}

/** An adapter's part in one decision. Each method goes on from where the last one left `sequence`. */
export interface DecisionStages {
  readonly sequence: Sequence;
  /** Encodes the screen and appends the prompt, up to and including `<bot>`. */
  look(): Promise<void>;
  /** The paper's g: the embedding that a hidden state is fed back as. */
  thoughtOf(state: Float32Array): Float32Array;
  /** Appends `<eot>` and any fixed text after it. Gives the path that the model's next token takes. */
  choosePath(): Promise<Path>;
  /** The action, from what the model has seen so far. */
  answer(): Promise<Answer>;
  /** Appends `<bop><ctrl><eop>`, and gives the control state. */
  requestPerception(): Promise<Float32Array>;
  /** DINOv2's features of the screen. */
  perceive(): Promise<Float32Array>;
  /** The action, from the features as the control state reads them. */
  answerClosely(control: Float32Array, features?: Float32Array): Promise<Answer>;
}

export interface Adapter {
  /** The graphs beside the decoder that most steps need, which are opened before the first. */
  readonly graphs: readonly string[];
  /** Encodes a screen, so that a decision on it soon after need not. */
  prepare?(screen: Screen): Promise<unknown>;
  begin(observation: Observation, trace: Tracer): DecisionStages;
  nameIcons?(screen: Screen, boxes: readonly Box[]): Promise<string[]>;
  /** Frees what it opened beside the bundle's graphs. */
  close?(): Promise<void>;
}

export async function decide(
  adapter: Adapter,
  observation: Observation,
  settings: Settings,
  trace: Tracer = () => undefined,
): Promise<Prediction> {
  const decision = adapter.begin(observation, trace);
  return await thinkAndAct(decision, settings, trace).finally(() => decision.sequence.release());
}

/** Algorithm 1 of the paper: think in latent space, then act at once or look closer first. */
async function thinkAndAct(decision: DecisionStages, settings: Settings, trace: Tracer): Promise<Prediction> {
  const stages: Record<string, number> = {};
  const stage = async <Result>(name: string, work: () => Promise<Result>): Promise<Result> => {
    const start = performance.now();
    const result = await work();
    stages[name] = (stages[name] ?? 0) + performance.now() - start;
    return result;
  };

  const { sequence } = decision;
  await stage('vision', () => decision.look());
  await stage('prefill', () => sequence.state());
  const chosen = await stage('thinking', async () => {
    for (let latent = 0; latent < settings.latents; latent++) {
      const thought = decision.thoughtOf(await sequence.state());
      trace(`thought.${latent}`, thought);
      sequence.append(thought);
    }
    return await decision.choosePath();
  });

  const path = settings.path === 'adaptive' ? chosen : settings.path;
  if (path === 'fast') return { ...(await stage('answer', () => decision.answer())), path, stages };

  const control = await stage('answer', () => decision.requestPerception());
  const features = settings.perception ? await stage('perception', () => decision.perceive()) : undefined;
  return { ...(await stage('answer', () => decision.answerClosely(control, features))), path, stages };
}
