import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { loadTests } from '../../src/suite/load.js';
import { planTests } from '../../src/suite/plan.js';
import { runTests } from '../../src/suite/run.js';
import { lacksProgram } from '../support/needs.js';
import { suiteFile } from '../support/suite.js';
import { tempFolder } from '../support/temp.js';
import { type Fault, Planner } from '../support/web/planner.js';
import { AT_ONCE, WEB_APP, WebPhone } from '../support/web/phone.js';

const FLOWS = { add: [{ do: 'type "${TITLE}" into "New task"' }, { do: 'click Add' }] };
const OPTIONAL = { optional: 'tap "Not now"' };
const TASKS = ['Milk', 'Pencil'];

/** Steps, and the state that they leave the app in. */
const STEPS: [kind: string, goals: object[], wanted: Partial<Planner['state']>][] = [
  ['click', [{ do: 'click Reminders' }], { reminds: true }],
  ['long press', [{ do: 'long-press Pencil' }], { marks: { Pencil: 'Selected' } }],
  ['double tap', [{ do: 'double-tap Pencil' }], { marks: { Pencil: 'Starred' } }],
  ['swipe left', [{ do: 'swipe left on Pencil' }], { tasks: ['Milk'] }],
  ['swipe right', [{ do: 'swipe right on Milk' }], { marks: { Milk: 'Pinned' } }],
  ['swipe between points', [{ do: 'swipe 0.5 0.9 0.5 0.1' }, { do: 'click About' }], { page: 'About' }],
  ['drag', [{ do: 'drag Milk to Archive' }], { tasks: ['Pencil'], archived: ['Milk'] }],
  ['slide', [{ do: 'slide Effort to 70%' }], { effort: expect.closeTo(0.7, 1) }],
  ['scroll', [{ do: 'scroll down' }, { do: 'click About' }], { page: 'About' }],
  [
    'type and keys',
    [{ do: 'type Eggs into "New task"' }, { do: 'press delete' }, { do: 'press enter' }],
    { tasks: [...TASKS, 'Egg'] },
  ],
  ['clear a field', [{ do: 'clear Owner' }], { owner: '' }],
  [
    'read',
    [{ read: { CODE: 'Code' } }, { use: 'add', with: { TITLE: 'Door ${CODE}' } }],
    { tasks: [...TASKS, 'Door 4137'] },
  ],
  [
    'repeat',
    [{ repeat: { times: 2, goals: { use: 'add', with: { TITLE: 'Rice' } } } }],
    { tasks: [...TASKS, 'Rice', 'Rice'] },
  ],
  ['optional', [{ 'open-link': 'planner://tip' }, OPTIONAL, OPTIONAL], { declined: 1 }],
];

/** A check that holds once Save is tapped, and the fault that must fail it. */
const CHECKS: [fault: Fault, check: object, reason: RegExp][] = [
  ['leaves the app', { app: WEB_APP }, /com\.android\.chrome/],
  ['miscounts', { text: '2 tasks' }, /"2 tasks" is not on the screen/],
  ['shows an error', { 'no-text': 'failed' }, /"failed" is on the screen/],
  ['adds a word', { exact: 'Saved' }, /Exactly "Saved" is not on the screen/],
  ['drops a digit', { matches: '^Receipt \\d{4}$' }, /A match of .* is not on/],
  ['forgets a switch', { checked: 'Backup' }, /"Backup" is off/],
  ['sets a switch', { unchecked: 'Adverts' }, /"Adverts" is on/],
  ['disables a button', { enabled: 'Share' }, /"Share" is disabled/],
  ['enables a button', { disabled: 'Undo' }, /"Undo" is enabled/],
  ['cuts a value', { field: { Owner: 'Amelia' } }, /"Owner" holds "Ameli"/],
];

describe.skipIf(lacksProgram('chromium')).for([
  ['vuetify', true],
  ['vuetify', false],
  ['ant-design', true],
  ['ant-design', false],
] as const)('on an app drawn with %s, with a UI tree: %s', ([library, hasTree]) => {
  let phone: WebPhone;
  beforeAll(async () => void (phone = await WebPhone.launch()));
  afterAll(() => phone.close());

  /** Gives a way to run one test on a fresh app. The first run that passes is recorded. */
  function testOf(goals: object[]) {
    const file = suiteFile(
      JSON.stringify({ flows: FLOWS, tests: [{ name: 'a', goals, expect: { app: WEB_APP } }] }),
    );
    return async (frozen: boolean, fault?: Fault) => {
      const app = new Planner(phone, fault);
      Object.assign(phone.start(app.view, { library, density: 1.5 }), { hasTree });
      const model = () => Promise.reject(new Error('No step needs the model.'));
      const phones = [{ ...phone.driven, close: async () => undefined }];
      const { results } = await runTests(await planTests(await loadTests([file])), phones, {
        ...AT_ONCE,
        model,
        frozen,
        out: tempFolder(),
      });
      const { mode, outcome, reason } = results[0]!.attempts[0]!;
      return { mode, outcome, reason, state: app.state };
    };
  }

  test.for(STEPS)('%s changes that and nothing else, at first and in a replay', async ([, goals, wanted]) => {
    const run = testOf(goals);
    const passed = { outcome: 'complete', state: { ...new Planner(phone).state, ...wanted } };
    expect(await run(false)).toEqual({ ...passed, mode: 'model' });
    expect(await run(true)).toEqual({ ...passed, mode: 'replay' });
  });

  // The reader cannot tell whether a button is enabled.
  test.for(CHECKS.filter(([fault]) => hasTree || !fault.endsWith('a button')))(
    'an app that %s fails %j, which a sound one passes',
    async ([fault, check, reason]) => {
      const run = testOf([{ do: 'click Save' }, { expect: check }]);
      const failed = { outcome: 'check-failed', reason: expect.stringMatching(reason) };
      expect(await run(false, fault)).toMatchObject({ ...failed, mode: 'model' });
      expect(await run(false)).toMatchObject({ outcome: 'complete', mode: 'model' });
      expect(await run(true, fault)).toMatchObject({ ...failed, mode: 'replay' });
    },
  );
});
