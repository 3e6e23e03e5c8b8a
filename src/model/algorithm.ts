import type { Screen } from '../screen/screen.js';
import type { Sequence } from './inference/sequence.js';
import type { Path, Prediction, Situation } from './model.js';
import type { Settings } from './settings.js';

export type Answer = Omit<Prediction, 'path' | 'stages'>;

/** Is shown what each stage works out, by name, which is how a bundle is compared with PyTorch. */
export type Observer = (name: string, values: Float32Array) => void;

/** A dialect's part in one decision. Each method goes on from where the last one left `sequence`. */
export interface Step {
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
  begin(situation: Situation, observe: Observer): Step;
}

export async function decide(
  dialect: Adapter,
  situation: Situation,
  settings: Settings,
  observe: Observer = () => undefined,
): Promise<Prediction> {
  const step = dialect.begin(situation, observe);
  return await thinkAndAct(step, settings, observe).finally(() => step.sequence.release());
}

/** Algorithm 1 of the paper: think in latent space, then act at once or look closer first. */
async function thinkAndAct(step: Step, settings: Settings, observe: Observer): Promise<Prediction> {
  const stages: Record<string, number> = {};
  const stage = async <Result>(name: string, work: () => Promise<Result>): Promise<Result> => {
    const start = performance.now();
    const result = await work();
    stages[name] = (stages[name] ?? 0) + performance.now() - start;
    return result;
  };

  const { sequence } = step;
  await stage('vision', () => step.look());
  await stage('prefill', () => sequence.state());
  const chosen = await stage('thinking', async () => {
    for (let latent = 0; latent < settings.latents; latent++) {
      const thought = step.thoughtOf(await sequence.state());
      observe(`thought.${latent}`, thought);
      sequence.append(thought);
    }
    return await step.choosePath();
  });

  const path = settings.path === 'adaptive' ? chosen : settings.path;
  if (path === 'fast') return { ...(await stage('answer', () => step.answer())), path, stages };

  const control = await stage('answer', () => step.requestPerception());
  const features = settings.perception ? await stage('perception', () => step.perceive()) : undefined;
  return { ...(await stage('answer', () => step.answerClosely(control, features))), path, stages };
}
