import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { KnownSecrets } from '../../src/agent/known-secrets.js';
import { SecretGuard } from '../../src/agent/secret-guard.js';
import type { Goal } from '../../src/episode/goal.js';
import { readEpisode } from '../../src/episode/read.js';
import type { Model } from '../../src/model/model.js';
import { loadTests } from '../../src/suite/load.js';
import { planTests } from '../../src/suite/plan.js';
import { runTests } from '../../src/suite/run.js';
import { DONE, scriptedModel } from '../support/loop.js';
import { lacksProgram } from '../support/needs.js';
import { readings, sessionOn } from '../support/session.js';
import { suiteFile } from '../support/suite.js';
import { tempFolder } from '../support/temp.js';
import { AT_ONCE } from '../support/web/phone.js';
import { openReplays, type Replays } from '../support/web/replays.js';
import type { View } from '../support/web/view.js';

// What a replay may overlook for the sake of a value or a secret, and what it may not.

describe.skipIf(lacksProgram('chromium'))('on a web app', () => {
  let rig: Replays;
  beforeAll(async () => void (rig = await openReplays()));
  afterAll(() => rig.close());

  const start = (app: () => View) => rig.phone.start(app, { height: 560, density: 1.5 });
  const text = (words: string) => ({ kind: 'text', text: words }) as const;
  const button = (words: string, onTap?: () => void) => ({ kind: 'button', text: words, onTap }) as const;
  const asking = (title: string) => ({ title, actions: [{ text: 'Cancel' }, { text: 'Yes' }] });
  // The rig's own reader would give one reading for a recorded screen and for the phone's.
  const replay: Replays['replay'] = (episode, options) => rig.replay(episode, options, { readings });
  async function record(goals: Goal[], model?: Model) {
    const session = sessionOn(rig.phone.driven, async () => model!);
    const { episode, reason } = await session.run(goals, { ...AT_ONCE, out: join(tempFolder(), 'episode') });
    expect(reason).toBeUndefined();
    return readEpisode(episode);
  }

  test('a changed value excuses no other last page, and other words only before a check', async () => {
    const shop = (total: string, title: string, receipt: string) => {
      let isPaid = false;
      start(() =>
        isPaid
          ? { title, items: [text(receipt)] }
          : { title: 'Checkout', items: [text(`Total: ${total}`), button('Pay', () => (isPaid = true))] },
      );
    };
    shop('$120', 'Thank you', 'You earned 12 points');
    const episode = await record([
      { read: { TOTAL: 'Total' } },
      { expect: { text: 'Checkout' } },
      { do: 'click Pay' },
    ]);
    const outcomeOf = async (title: string, kind: 'text' | 'app', expected: string) => {
      shop('$340', title, 'You earned 34 points');
      return (await replay(episode, { checks: [{ kind, expected }] })).outcome;
    };
    expect([
      await outcomeOf('Thank you', 'text', 'points'),
      await outcomeOf('Payment failed', 'text', 'points'),
      await outcomeOf('Thank you', 'app', 'com.example.web'),
    ]).toEqual(['complete', 'diverged', 'diverged']);
  });

  test("a goal that names a value touches today's, though the screen is as recorded", async () => {
    const orders = (order: string) => {
      let isListed = false;
      const rows = ['A-100', 'B-555', 'A-207'].map((each) => ({ text: each }));
      start(() =>
        isListed
          ? { title: 'Orders', items: [{ kind: 'list', rows }] }
          : { title: 'Placed', items: [text(`Order: ${order}`), button('All', () => (isListed = true))] },
      );
    };
    orders('A-100');
    const model = scriptedModel(async () => ({ kind: 'CLICK', ...(await rig.phone.pointOf('A-100')) }), DONE);
    const episode = await record(
      [{ read: { ORDER: 'Order' } }, { do: 'click All' }, 'tap "${ORDER}"'],
      model,
    );
    orders('A-207');
    expect(await replay(episode)).toMatchObject({ outcome: 'complete', touched: ['All', 'A-207'] });
    orders('C-999');
    expect(await replay(episode)).toMatchObject({ outcome: 'diverged', touched: ['All'] });
  });

  test("a dialog may show today's value in place of the recorded one, and no other", async () => {
    const contacts = (count: number, asked: number) => {
      let dialog: View['dialog'];
      const ask = () => (dialog = asking(`Delete ${asked} contacts?`));
      start(() => ({ title: 'Contacts', items: [text(`Chosen: ${count}`), button('Delete', ask)], dialog }));
    };
    contacts(250, 250);
    const episode = await record([{ read: { N: 'Chosen' } }, { do: 'click Delete' }, { do: 'click Yes' }]);
    contacts(300, 300);
    expect(await replay(episode)).toMatchObject({ outcome: 'complete', touched: ['Delete', 'Yes'] });
    contacts(300, 9999);
    expect(await replay(episode)).toMatchObject({ outcome: 'diverged', touched: ['Delete'] });
  });

  test('a statement that a model judged needs the words that it was judged on', async () => {
    const basket = (total: number) =>
      start(() => ({ title: 'Basket', items: [text(`Total: ${total}`), button('Pay')] }));
    basket(5);
    const model = scriptedModel(DONE);
    const info = { ...model.info, provider: 'server' } as const;
    const episode = await record(['verify that the total is 5', { do: 'click Pay' }], { ...model, info });
    basket(5);
    expect(await replay(episode)).toMatchObject({ outcome: 'complete', touched: ['Pay'] });
    basket(7);
    expect(await replay(episode)).toMatchObject({ outcome: 'diverged', touched: [] });
  });

  test('a test whose new text leads to other screens is worked out again, unless it is frozen', async () => {
    const file = suiteFile('');
    const run = async (amount: number, frozen = false) => {
      let dialog: View['dialog'];
      const ask = () => (dialog = asking(`Send $${rig.phone.values.Amount}.00?`));
      const app = (): View => ({
        title: 'Pay',
        items: [{ kind: 'field', text: 'Amount' }, button('Send', ask)],
        dialog,
      });
      // Each attempt starts by going home.
      const device = Object.assign(Object.create(rig.phone), {
        capture: () => rig.phone.capture(),
        windows: () => rig.phone.windows(),
        perform: async (gesture) =>
          gesture.key === 'home' ? void ((dialog = undefined), start(app)) : rig.phone.perform(gesture),
      });
      start(app);
      const goals = `[do: type ${amount} into Amount, do: click Send, do: click Yes]`;
      suiteFile(`tests:\n  - { name: a, goals: ${goals}, expect: { text: Send } }`, file);
      const options = { ...AT_ONCE, model: async () => scriptedModel(DONE), frozen, out: tempFolder() };
      const { results } = await runTests(
        await planTests(await loadTests([file])),
        [{ name: 'web', device } as never],
        options,
      );
      return results[0]!.attempts.map(({ mode, outcome }) => `${mode} ${outcome}`);
    };
    expect([await run(50), await run(75, true), await run(75)]).toEqual([
      ['model complete'],
      ['replay diverged'],
      ['model complete'],
    ]);
  });

  test.for([true, false])(
    'a secret in a toast is blanked, and a label like it is not; typed: %s',
    async (wasTyped) => {
      const message = { text: 'Your key is password7391', as: 'toast' } as const;
      start(() => ({ title: 'Account', items: [text('Password')], message }));
      const nodes = (await rig.phone.nodes()).filter((node) => node.text !== message.text);
      const device = { uiTree: async () => nodes, capture: () => rig.phone.capture() };
      const known = Object.assign(new KnownSecrets(), { wasTyped });
      known.add('KEY', 'password7391');
      const safe = await new SecretGuard(device as never, known, readings).conceal(await rig.phone.capture());
      const words = (await readings.of(safe))!.lines.map((line) => line.text).join(' ');
      expect(words).toContain('Account Password');
      expect(words).not.toMatch(/\d/);
    },
  );

  test('with a secret in the run, a dialog that cannot be read is still compared', async () => {
    const ask = (title: string) =>
      start(() => ({ title: 'Bank', items: [text('Transfers')], dialog: asking(title) }));
    const options = { env: { PIN: 'zq7391xw' }, checks: [{ kind: 'no-text', expected: '${PIN}' }] } as const;
    ask('ลบรายชื่อนี้หรือไม่');
    const episode = await rig.record(['Yes'], options);
    ask('ลบรายชื่อทั้งหมดไหม');
    expect(await replay(episode, options)).toMatchObject({ outcome: 'diverged', touched: [] });
  });
});
