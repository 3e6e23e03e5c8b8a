import { isAimed, parseOrders, type Order } from '../../actions/order.js';
import { until } from '../../device/until.js';
import { describeGoal, textsIn, wordsOf, type Goal, type Instruction } from '../../episode/goal.js';
import type { Findings } from '../../episode/schema.js';
import { CHECK_PATIENCE_MS, checksOf, describeCheck, quoteFor, runChecks } from '../checks.js';
import type { LoopOptions, LoopParts } from '../options.js';
import type { Ending, Policy } from '../policy.js';
import { NOT_SHOWN, Secrets } from '../secrets.js';
import { look } from '../sight/look.js';
import { valuesAt } from '../sight/thing.js';
import type { Place, Stepper } from '../stepper.js';
import { aim } from './aim.js';
import { appOf, setUpPhone, type SetUpStep } from './set-up.js';

/** How an instruction went. With a `failure`, the run ends. */
export interface Followed {
  readonly findings?: Findings;
  readonly failure?: Pick<Ending, 'outcome' | 'reason'>;
}

export interface Context {
  readonly place: Place;
  readonly stepper: Stepper;
  readonly parts: LoopParts;
  readonly options: LoopOptions & { readonly signal: AbortSignal };
}

/** Whether a goal's gestures are aimed afresh in a replay, since its target may not come or may have other words. */
export function isAimedAfresh(goal: Goal | undefined): boolean {
  if (goal === undefined || typeof goal === 'string') return false;
  if (!('do' in goal)) return 'optional' in goal;
  return parseOrders(wordsOf(goal.do))
    .filter(isAimed)
    .flatMap(textsIn)
    .some((text) => Secrets.areNamedIn(text));
}

const patienceOf = ({ options }: Context): number => options.checkPatienceMs ?? CHECK_PATIENCE_MS;

/** Sends one gesture, once its target has come. */
function orderPolicy(order: Order, context: Context): Policy {
  const deadline = performance.now() + patienceOf(context);
  return {
    async decide({ screen, goal: intent }, _guard, signal) {
      const isLast = performance.now() >= deadline;
      const aimed = await aim(order, screen, context.parts, signal);
      if ('action' in aimed) return { type: 'act', ...aimed, source: 'caller', intent };
      return isLast ? { type: 'end', ...aimed } : { type: 'look-again' };
    },
  };
}

async function send(words: string[], instruction: Instruction, context: Context): Promise<Followed> {
  const observation = { goal: describeGoal(instruction), history: [] };
  for (const [at, order] of parseOrders(words).entries()) {
    const taken = await context.stepper.step(context.place, observation, orderPolicy(order, context));
    if (!('outcome' in taken)) continue;
    const isAbsent = at === 0 && taken.outcome === 'impossible';
    return isAbsent && 'optional' in instruction ? { findings: { skipped: true } } : { failure: taken };
  }
  return {};
}

async function read(labels: Record<string, string>, context: Context): Promise<Followed> {
  const { device, readings, secrets } = context.parts;
  const { signal, apps = [] } = context.options;
  if (apps.length > 0 && !apps.includes((await device.foregroundApp(signal)) ?? ''))
    return { failure: { outcome: 'check-failed', reason: `Only ${apps.join(' and ')} may be read.` } };

  const values: Record<string, string> = {};
  let reason: string | undefined;
  const readAll = async (): Promise<boolean> => {
    const sight = await look(device, { readings, signal });
    for (const [name, label] of Object.entries(labels)) {
      // An empty value would make a later check of it pass on any screen.
      const found = new Set(sight && valuesAt(sight, secrets.reveal(label)).filter((value) => value.trim()));
      const [value] = found;
      reason = `${found.size === 0 ? 'No value is' : `${found.size} values are`} in or beside "${label}".`;
      if (!sight || value === undefined || found.size > 1) return false;
      secrets.setValue(name, value);
      values[name] = quoteFor(label, [value], sight, secrets) ?? NOT_SHOWN;
    }
    return true;
  };
  const isRead = await until(readAll, patienceOf(context), signal);
  return isRead ? { findings: { values } } : { failure: { outcome: 'check-failed', reason } };
}

async function setUp(step: SetUpStep, { stepper, parts, options }: Context): Promise<Followed> {
  const { apps = [], confirm, signal } = options;
  const [app, words] = [appOf(step), describeGoal(step)];
  if (app !== undefined && apps.length > 0 && !apps.includes(app)) {
    const reason = `${words} was not done: only ${apps.join(' and ')} may be used.`;
    return { failure: { outcome: 'check-failed', reason } };
  }
  if (confirm && !(await confirm(undefined, words, signal)))
    return { failure: { outcome: 'interrupted', reason: `${words} was not confirmed.` } };
  const changesScreen = 'launch' in step || 'openLink' in step || 'orientation' in step;
  await stepper.aside((screen) => setUpPhone(step, screen, parts, apps, signal), changesScreen);
  return {};
}

/** Does what an instruction says. A replay does it again, but for a `do`, whose gestures its policy has. */
export async function follow(instruction: Instruction, context: Context): Promise<Followed> {
  const { stepper, parts, options } = context;
  if ('screenshot' in instruction) return {};
  if ('optional' in instruction) return send(wordsOf(instruction.optional), instruction, context);
  if ('do' in instruction)
    return parts.recorded && !isAimedAfresh(instruction)
      ? {}
      : send(wordsOf(instruction.do), instruction, context);
  if ('read' in instruction) return stepper.aside(() => read(instruction.read, context));
  if (!('expect' in instruction)) return setUp(instruction, context);

  const { waitMs = patienceOf(context), ...wanted } = instruction.expect;
  const checks = await stepper.aside(() =>
    runChecks(parts.device, checksOf(wanted), { ...parts, signal: options.signal, patienceMs: waitMs }),
  );
  const reason = checks
    .filter(({ passed }) => !passed)
    .map(describeCheck)
    .join(' ');
  return { findings: { checks }, failure: reason ? { outcome: 'check-failed', reason } : undefined };
}
