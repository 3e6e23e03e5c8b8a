import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import type { Action } from '../../src/actions/action.js';
import type { Step } from '../../src/agent/options.js';
import type { Model, Observation, Prediction } from '../../src/model/model.js';
import type { VirtualPhone } from '../../src/phone/index.js';
import type { RunOptions } from '../../src/session/options.js';
import { openPhone, pointOf } from './phone.js';
import { sessionOn, type DrivenPhone } from './session.js';
import { tempFolder } from './temp.js';

export const DONE: Action = { kind: 'STOP', status: 'complete' };

/** The virtual phone reacts at once, so tests need not wait long for a change. */
export const QUICK = {
  settling: { changeTimeoutMs: 50, quietMs: 1, stillTimeoutMs: 200 },
  checkPatienceMs: 0,
};

type Said = Action | (Partial<Prediction> & { action: Action });

export type Move = Said | ((observation: Observation, signal?: AbortSignal) => Said | Promise<Said>);

/** Stands in for a model where a test must choose the decisions. The last move is repeated. */
export function scriptedModel(...moves: Move[]): Model & { seen: Observation[] } {
  const seen: Observation[] = [];
  return {
    seen,
    info: { name: 'scripted', provider: 'cpu', precision: 'fp32' },
    async predict(observation, signal) {
      const move = moves[Math.min(seen.push(observation), moves.length) - 1]!;
      const said = typeof move === 'function' ? await move(observation, signal) : move;
      const { action, ...more } = 'action' in said ? said : { action: said };
      return { action, path: 'x' in action ? 'slow' : 'fast', stages: { think: 1.4 }, ...more };
    },
    close: async () => undefined,
  };
}

/** The same, for a model that decides over a screen's elements, as ishift-mini does. */
export const scriptedMini = (...moves: Move[]) => ({ ...scriptedModel(...moves), nameIcons: async () => [] });

/** A move that taps a thing wherever it is when the move is made. */
export const tap =
  (phone: Pick<VirtualPhone, 'android'>, name: string): (() => Action) =>
  () => ({ kind: 'CLICK', ...pointOf(phone, name) });

/** Gives the test a data folder of its own. */
export function useDataFolder() {
  const folder = join(tempFolder(), 'data');
  vi.stubEnv('ISHIFT_DATA_DIR', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  return folder;
}

/** A small virtual phone, and a way to run goals on it. */
export async function loopRig(options: Parameters<typeof openPhone>[0] = {}) {
  const data = useDataFolder();
  const { phone, device, notes } = await openPhone(options);
  const driven: DrivenPhone = { name: phone.serial, device };
  const steps: Step[] = [];
  const run = (model: Model, goals = ['do it'], more: RunOptions = {}) =>
    sessionOn(driven, async () => model).run(goals, {
      ...QUICK,
      onStep: (step) => steps.push(step),
      ...more,
    });
  return { phone, android: phone.android, device, driven, data, steps, notes, run };
}

/** The environment in which the CLI reaches a virtual phone with no adb program. */
export const envFor = ({ port }: Pick<VirtualPhone, 'port'>) => ({
  ANDROID_ADB_SERVER_PORT: String(port),
  ADB_SERVER_SOCKET: undefined,
});
