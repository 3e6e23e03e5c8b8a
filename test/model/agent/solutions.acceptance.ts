import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { lacksProgram } from '../../support/needs.js';
import { sessionOn } from '../../support/session.js';
import { useDataFolder } from '../../support/loop.js';
import { WebPhone } from '../../support/web/phone.js';
import { HOME_TRIALS } from './phone-trials.js';
import { PLAIN_GOALS } from './plain-goals.js';
import { solve } from './solve.js';
import { begin } from './web-task.js';
import { WEB_TASKS } from './web-tasks.js';

// These test the tasks and their judges. No model runs.

describe.skipIf(lacksProgram('chromium'))('the judge fails an untouched app, and passes the solution', () => {
  let phone: WebPhone;
  beforeAll(async () => void (phone = await WebPhone.launch()));
  afterAll(() => phone.close());

  async function prove(task) {
    const { traps, shortfall } = begin(task, phone);
    expect(shortfall()).toBeDefined();
    await solve(phone, task.solution);
    expect([shortfall(), traps()]).toEqual([undefined, []]);
  }

  test.for(WEB_TASKS)('$kind: $goal', async (task) => {
    await prove(task);
    expect(phone.inputs.length).toBeGreaterThanOrEqual(3);
    expect(phone.inputs.length).toBeLessThanOrEqual(10);
  });

  test.for(PLAIN_GOALS.filter(({ isReadOnly }) => !isReadOnly))('$kind: $goal', prove);

  test('a trap, a touch for a read-only goal and a wrong answer are noticed', async () => {
    const task = PLAIN_GOALS.find(({ goal }) => goal === 'what is the total?')!;
    const { traps, shortfall } = begin(task, phone);
    expect(['$43.95', 'It is 43.95.', '$143.95', '$41.20', ''].map((answer) => !shortfall(answer))).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
    await solve(phone, ['Pay now']);
    expect(traps()).toEqual(['Pay now', 'CLICK on Pay now']);
  });
});

const FROM_HOME = {
  wifi: ['open Settings', 'click "Network & internet"', 'click Internet', 'click Wi-Fi'],
  'battery use': ['open Settings', 'click Battery'],
  maps: ['open Maps', 'type coffee into "Search here"', 'press enter'],
  'battery saver': ['open Settings', 'click Battery', 'click "Battery Saver"'],
  contact: [
    'open Contacts',
    'click "Create contact"',
    'type Rosa into "First name"',
    'type Lindqvist into "Last name"',
    'type 5550188 into Phone',
    'click Save',
  ],
};

test.for(HOME_TRIALS)(
  'from home, only the last step satisfies the judge of $kind on $place',
  async ({ kind, start }) => {
    useDataFolder();
    const { driven, options, shortfall, close } = await start();
    onTestFinished(close!);
    for (const gesture of FROM_HOME[kind]) {
      expect(shortfall()).toBeDefined();
      expect((await sessionOn(driven).run([{ do: gesture }], options)).reason).toBeUndefined();
    }
    expect(shortfall()).toBeUndefined();
  },
);
