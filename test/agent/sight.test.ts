import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { describeCheck, runChecks, type Check } from '../../src/agent/checks.js';
import { Readings } from '../../src/agent/readings.js';
import { loadScreen, readEpisode, screenshotsOf } from '../../src/episode/read.js';
import { ScreenReader } from '../../src/vision/screen-reader.js';
import { DONE, scriptedModel, useDataFolder } from '../support/loop.js';
import { lacksProgram } from '../support/needs.js';
import { readings, sessionOn } from '../support/session.js';
import { AT_ONCE, WebPhone } from '../support/web/phone.js';
import type { View } from '../support/web/view.js';

const SHOP: View = {
  title: 'Your basket',
  items: [
    { kind: 'text', text: '11 items' },
    { kind: 'field', text: 'City', value: 'London' },
    { kind: 'switch', text: 'Gift wrap', checked: true },
    {
      kind: 'across',
      items: [
        { kind: 'button', text: 'Cart' },
        { kind: 'button', text: 'Pay', disabled: true },
      ],
    },
  ],
};
const DIALOG = { title: 'Your session has expired', actions: [{ text: 'Sign in' }] };

describe.skipIf(lacksProgram('chromium'))('an app of web components', () => {
  let phone: WebPhone;
  beforeAll(async () => void (phone = await WebPhone.launch()));
  afterAll(() => phone.close());

  function show(view: View, hasTree = true, look = {}) {
    return Object.assign(
      phone.start(() => view, look),
      { hasTree },
    );
  }
  const check = (kind: Check['kind'], expected: string, label?: string, using = readings) =>
    runChecks(phone, [{ kind, expected, label }], { patienceMs: 0, readings: using }).then(
      ([result]) => result!.passed || describeCheck(result!),
      ({ code }) => code,
    );

  describe.for([
    ['the UI tree', true],
    ['the reader', false],
  ] as const)('checked by %s', ([, hasTree]) => {
    test.for([
      ['text', '11 items', '1 item', '"1 item" is not on the screen. The nearest text is "11 items".'],
      ['no-text', 'Error', 'bask', '"bask" is on the screen. It is in "Your basket".'],
      [
        'exact',
        'your basket',
        'basket',
        'Exactly "basket" is not on the screen. The nearest text is "Your basket".',
      ],
      [
        'matches',
        '^\\d\\d items$',
        '^\\d items',
        expect.stringContaining('A match of /^\\d items/ is not on'),
      ],
      ['checked', 'Gift wrap', 'Gift', 'No one switch called "Gift" could be read on the screen.'],
      ['field', 'London', 'london', '"City" holds "London", not "london".'],
    ] as const)('%s passes on what is there, and on nothing else', async ([kind, right, wrong, reason]) => {
      show(SHOP, hasTree);
      const label = kind === 'field' ? 'City' : undefined;
      expect([await check(kind, right, label), await check(kind, wrong, label)]).toEqual([true, reason]);
    });

    test('a state that is the other one fails', async () => {
      show(SHOP, hasTree);
      expect(await check('unchecked', 'Gift wrap')).toBe('"Gift wrap" is on.');
      const verdicts = [
        await check('enabled', 'Cart'),
        await check('disabled', 'Cart'),
        await check('disabled', 'Pay'),
        await check('enabled', 'Pay'),
      ];
      expect(verdicts).toEqual(
        hasTree
          ? [true, '"Cart" is enabled.', true, '"Pay" is disabled.']
          : Array(4).fill('device/cannot-check'),
      );
    });

    test('what is behind a dialog does not count', async () => {
      show({ ...SHOP, dialog: DIALOG }, hasTree);
      expect([await check('text', 'session has expired'), await check('no-text', 'basket')]).toEqual([
        true,
        true,
      ]);
      expect(await check('text', 'Your basket')).toContain('is not on the screen');
    });
  });

  test('on a dark page, where the edge of a dialog is faint, the text behind it never passes', async () => {
    show({ ...SHOP, dialog: DIALOG }, false, { library: 'ant-design', dark: true });
    for (const text of ['Your basket', 'Gift wrap', 'Cart']) expect(await check('text', text)).not.toBe(true);
  });

  test('a toast counts, though no window lists it and the page says nearly the same', async () => {
    show({
      title: 'Printer',
      items: [{ kind: 'text', text: 'Connected' }],
      message: { text: 'Disconnected', as: 'toast' },
    });
    const nodes = (await phone.nodes()).filter(({ text }) => text !== 'Disconnected');
    const device = Object.assign(Object.create(phone) as WebPhone, { windows: async () => [{ nodes }] });
    const checks = (['text', 'no-text'] as const).map((kind) => ({ kind, expected: 'Disconnected' }));
    const results = await runChecks(device, checks, { patienceMs: 0, readings });
    expect(results.map(({ passed }) => passed)).toEqual([true, false]);
  });

  test('a game, whose tree has one view, is read, and its description still counts', async () => {
    show(SHOP);
    const [root] = await phone.nodes();
    const game = { ...root!, className: 'android.view.SurfaceView', description: 'Game view' };
    const device = Object.assign(Object.create(phone) as WebPhone, {
      windows: async () => [{ nodes: [game] }],
    });
    const checks = ['Game view', 'Your basket'].map((expected) => ({ kind: 'no-text', expected }) as const);
    const results = await runChecks(device, checks, { patienceMs: 0, readings });
    expect(results.map(({ passed }) => passed)).toEqual([false, false]);
  });

  test('by the reader, no-text is a fault while a line is unread, and so is any check where it cannot run', async () => {
    show({ ...SHOP, items: [{ kind: 'text', text: 'ไม่สามารถบันทึกการเปลี่ยนแปลงได้' }] }, false);
    expect([await check('no-text', 'Error'), await check('text', 'Your basket')]).toEqual([
      'device/cannot-check',
      true,
    ]);
    const broken = new Readings(
      new ScreenReader({ provider: process.platform === 'darwin' ? 'dml' : 'coreml' }),
    );
    expect(await check('text', 'Your basket', undefined, broken).finally(() => broken.close())).toBe(
      'device/cannot-check',
    );
  });

  test.for([true, false])(
    'steps that need no model change the state of the app, with a UI tree: %s',
    async (hasTree) => {
      useDataFolder();
      const state = { volume: 0.3, hasTip: true, paid: false };
      const app = (): View => ({
        title: 'Checkout',
        items: [
          {
            kind: 'across',
            items: [
              { kind: 'text', text: 'Total' },
              { kind: 'text', text: '$48.20' },
            ],
          },
          { kind: 'field', text: 'Amount', value: '7' },
          { kind: 'text', text: 'Volume' },
          { kind: 'slider', id: 'slider', value: state.volume, onSlide: (value) => (state.volume = value) },
          { kind: 'button', text: 'Pay now', onTap: () => (state.paid = true) },
        ],
        dialog: state.hasTip
          ? { title: 'Try reminders', actions: [{ text: 'Not now', onTap: () => (state.hasTip = false) }] }
          : undefined,
      });
      Object.assign(phone.start(app), { hasTree });
      const optional = { optional: 'tap "Not now"' };
      const goals = [
        optional,
        optional,
        { read: { SUM: 'Total' } },
        { do: 'type ${SUM} into Amount' },
        { do: 'slide Volume to 70%' },
        { do: 'click Pay now' },
      ];
      const { reason } = await sessionOn(phone.driven).run(goals, AT_ONCE);
      expect([reason, phone.values, state]).toEqual([
        undefined,
        { Amount: '$48.20' },
        { volume: expect.closeTo(0.7, 1), hasTip: false, paid: true },
      ]);
    },
  );

  describe("a model's touch", () => {
    async function touch(id: string, goal = `tap "${id}"`) {
      useDataFolder();
      const model = scriptedModel({ kind: 'CLICK', ...(await phone.pointOf(id)) }, DONE);
      const { outcome, reason } = await sessionOn(phone.driven, async () => model).run([goal], AT_ONCE);
      return { outcome, reason, touched: phone.inputs.splice(0).map(({ on }) => on) };
    }

    test.for([{ library: 'vuetify' }, { library: 'ant-design' }, { library: 'ant-design', dark: true }])(
      'is not sent behind a dialog, but is into it, with %o',
      async (look) => {
        show({ ...SHOP, dialog: DIALOG }, false, look);
        expect(await touch('City')).toEqual({
          outcome: 'impossible',
          reason: expect.stringContaining('behind a dialog that says "Your session has expired"'),
          touched: [],
        });
        expect(await touch('Sign in')).toMatchObject({ outcome: 'complete', touched: ['Sign in'] });
      },
    );

    test('may be meant for the scrim, and so may a gesture that is sent by hand', async () => {
      show({ ...SHOP, dialog: DIALOG });
      expect((await touch('City', 'tap outside the dialog')).touched).toEqual(['scrim']);
      await sessionOn(phone.driven).send({ kind: 'CLICK', ...(await phone.pointOf('City')) }, AT_ONCE);
      expect(phone.inputs).toMatchObject([{ on: 'scrim' }]);
    });
  });

  test.for([
    ['typed, with a UI tree', true, true],
    ['typed, with none', true, false],
    ['only shown, with none', false, false],
  ] as const)(
    'every picture is blank where the DOM draws a secret that is %s',
    async ([, isTyped, hasTree]) => {
      useDataFolder();
      const CODE = 'Tulip-4827-Wren';
      const app = (): View => ({
        title: 'Voucher',
        items: [
          { kind: 'field', text: 'Code' },
          { kind: 'text', text: `You entered ${phone.values.Code ?? 'nothing'}` },
        ],
      });
      Object.assign(phone.start(app), { hasTree, focus: 'Code', values: isTyped ? {} : { Code: CODE } });
      const model = scriptedModel(...(isTyped ? [{ kind: 'TYPE', text: '${CODE}' } as const] : []), DONE);
      const session = sessionOn(phone.driven, async () => model, { env: { CODE }, secrets: ['CODE'] });
      const episode = await readEpisode((await session.run(['type ${CODE}'], AT_ONCE)).episode);

      const drawn = (await phone.nodes()).filter(({ text }) => text.includes(CODE));
      const [real, pictures] = [await phone.capture(), screenshotsOf(episode).slice(Number(isTyped))];
      expect([drawn.length, pictures.length > 0]).toEqual([2, true]);
      for (const shot of pictures) {
        const stored = await loadScreen(episode, shot);
        for (const { bounds, className } of drawn) {
          // A field's text lies in its lower half, under its label.
          const y = Math.round(
            bounds[1] + (className.endsWith('EditText') ? 0.62 : 0.5) * (bounds[3] - bounds[1]),
          );
          const edges = ({ rgba, width }) => {
            const row = Array.from(
              { length: bounds[2] - bounds[0] - 8 },
              (_, x) => rgba[4 * (y * width + bounds[0] + 4 + x)],
            );
            return row.filter((red, x) => x > 0 && Math.abs(red - row[x - 1]) > 48).length;
          };
          expect([edges(real) > 20, edges(stored) <= 2]).toEqual([true, true]);
        }
      }
    },
  );
});
