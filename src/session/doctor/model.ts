import { isDeepStrictEqual } from 'node:util';
import { type Action, isTouch } from '../../actions/action.js';
import { formatAction } from '../../actions/text.js';
import { IshiftError } from '../../errors.js';
import { cachedModels } from '../../model/bundle/inventory.js';
import { canonicalName, defaultModel, isUrl } from '../../model/bundle/names.js';
import { probeProvider } from '../../model/local.js';
import type { ModelOptions, Observation } from '../../model/model.js';
import { openModel } from '../../model/open.js';
import { forgetRaces } from '../../runtime/remembered.js';
import { examine, type Finding, problem, type Result } from './finding.js';

/** Two touches this close, as a share of the screen, land on the same thing. */
const SAME_PLACE = 0.02;

/** Loads a model that is in the cache, or reaches its server. One that is not there is left for a pull. */
async function checkModel(model: string, options: ModelOptions): Promise<string | Result> {
  const name = isUrl(model) ? undefined : canonicalName(model);
  if (name && !(await cachedModels()).some((cached) => cached.name === name)) {
    const remedy = `Its first run will do that, or run "ishift model pull ${name}" now.`;
    return problem(new IshiftError('model/not-pulled', `${name} has not been pulled.`, remedy), 'warning');
  }
  const opened = await openModel({ ...options, model });
  await opened.close();
  return name ? `${name} loads in ${opened.info.precision}.` : `Using ${opened.info.name}.`;
}

interface TimedDecision {
  /** Such as `cuda in fp16`. */
  readonly hardware: string;
  readonly action: Action;
  readonly ms: number;
}

/** Times a second decision, since a GPU compiles its kernels for the first. */
async function decideOn(options: ModelOptions, observation: Observation): Promise<TimedDecision> {
  const model = await openModel({ ...options, reuseScreens: false });
  try {
    await model.predict(observation, options.signal);
    const start = performance.now();
    const { action } = await model.predict(observation, options.signal);
    const ms = Math.round(performance.now() - start);
    return { hardware: `${model.info.provider} in ${model.info.precision}`, action, ms };
  } finally {
    await model.close();
  }
}

export function compareDecisions(gpu: TimedDecision, cpu: TimedDecision): string | Result {
  const [a, b] = [gpu.action, cpu.action];
  const agree =
    isTouch(a) && isTouch(b)
      ? a.kind === b.kind && Math.hypot(a.x - b.x, a.y - b.y) <= SAME_PLACE
      : isDeepStrictEqual(a, b);
  const both = [gpu, cpu].map(
    ({ hardware, action, ms }) => `${formatAction(action)} in ${ms} ms on ${hardware}`,
  );
  const message = `They ${agree ? 'agree' : 'disagree'}: ${both.join(', and ')}.`;
  if (!agree)
    return problem(
      new IshiftError('model/gpu-disagrees', message, 'Use --provider cpu, or try --precision fp32.'),
    );
  if (gpu.ms <= cpu.ms) return message;
  return problem(
    new IshiftError('model/gpu-slower', message, 'The CPU is faster: use --provider cpu.'),
    'warning',
  );
}

/** One decision on the virtual phone's home screen, on the GPU and then on the CPU. */
async function checkGpu(options: ModelOptions): Promise<string | Result> {
  const { Android } = await import('../../phone/system/android.js');
  const observation = {
    goal: 'open maps',
    history: [],
    screen: await new Android({ uptime: () => 0 }).screen(),
  };
  const gpu = await decideOn(options, observation);
  return compareDecisions(gpu, await decideOn({ ...options, provider: 'cpu' }, observation));
}

/** The provider, the model and, where that runs on a GPU, what the GPU makes of it. */
export async function* examineModel(options: ModelOptions): AsyncGenerator<Finding, void> {
  let [provider, model] = ['cpu' as ModelOptions['provider'], ''];
  await forgetRaces();
  yield await examine('provider', async () => {
    const choice = await probeProvider(options);
    provider = choice.provider;
    return `Models run on ${provider}${choice.reason ? ` (${choice.reason})` : ''}.`;
  });
  const loaded = await examine('model', async () =>
    checkModel((model = options.model ?? (await defaultModel())), options),
  );
  yield loaded;
  if (provider !== 'cpu' && loaded.status === 'ok' && !isUrl(model))
    yield await examine('gpu', () => checkGpu({ ...options, model, provider }));
}
