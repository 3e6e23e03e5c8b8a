import { join } from 'node:path';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Action } from '../../src/actions/action.js';
import type { Policy } from '../../src/agent/policy.js';
import { readEpisode } from '../../src/episode/read.js';
import type { Model } from '../../src/model/model.js';
import type { Android } from '../../src/phone/system/android.js';
import { DONE, loopRig, QUICK, scriptedModel } from './loop.js';
import { pointOf } from './phone.js';
import { sessionOn } from './session.js';
import { tempFolder } from './temp.js';

/** A name to tap, or an action with its intent. */
export type Flow = readonly (string | readonly [intent: string, action: Action])[];

export const TEN_STEPS: Flow = [
  'Contacts',
  'Create contact',
  'First name',
  ['type "Zelda"', { kind: 'TYPE', text: 'Zelda' }],
  'Save',
  ['go home', { kind: 'PRESS', key: 'home' }],
  'Settings',
  ['scroll down', { kind: 'SCROLL', direction: 'down' }],
  'Accessibility',
  'Bold text',
];

export const didTenSteps = ({ storage }: Android) =>
  storage.contacts.filter(({ first }) => first === 'Zelda').length === 1 &&
  storage.switchedOn.has('Bold text');

/** Records a flow as a person would make it, on a phone of its own: steps with intents, and no STOP. */
export async function recordFlow(flow: Flow, phoneOptions: Parameters<typeof loopRig>[0] = {}, env = {}) {
  const { phone, driven } = await loopRig(phoneOptions);
  let at = 0;
  const policy: Policy = {
    texts: [JSON.stringify(flow)],
    async decide() {
      const move = flow[at];
      if (!move) return { type: 'end', outcome: 'complete' };
      const [intent, action]: readonly [string, Action] =
        typeof move === 'string' ? [`tap "${move}"`, { kind: 'CLICK', ...pointOf(phone, move) }] : move;
      return { type: 'act', source: 'person', intent, action };
    },
    taken: () => void at++,
  };
  const out = join(tempFolder(), 'flow');
  await sessionOn(driven).run(['a flow'], { ...QUICK, out, env }, policy);
  return readEpisode(out);
}

/** Makes the phone slow to react, by up to `maxMs` and now and then by `rareMs`. Text is never late. */
export function delayInputs(android: Android, seed: number, maxMs: number, rareMs = maxMs) {
  const generator = mersenne(seed);
  const receive = android.receive.bind(android);
  android.receive = (input) => {
    if (input.kind === 'text') return receive(input);
    const ms = uniformInt(generator, 0, 19) === 0 ? rareMs : uniformInt(generator, 0, maxMs);
    setTimeout(() => receive(input), ms);
  };
}

/** Does `tap "X"` from the phone's own views, so that the logic round a model can be tested without one. */
export function sightedModel(android: Android): Model {
  return scriptedModel(({ goal, history }) => {
    const name = /^tap "(.*)"$/.exec(goal)?.[1];
    const last = history.at(-1);
    if (!name) return { kind: 'STOP', status: 'unsure' };
    if (last?.action.kind === 'CLICK') return DONE;
    try {
      return { kind: 'CLICK', ...pointOf({ android }, name) };
    } catch {
      return last?.changed === false
        ? { kind: 'STOP', status: 'impossible' }
        : { kind: 'SCROLL', direction: 'down' };
    }
  });
}
