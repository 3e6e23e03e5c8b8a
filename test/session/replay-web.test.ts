import {
  mdiArchive,
  mdiDelete,
  mdiDeleteOutline,
  mdiMinusCircleOutline,
  mdiPlus,
  mdiPlusCircleOutline,
  mdiStar,
  mdiStarOutline,
  mdiTrashCanOutline,
} from '@mdi/js';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Readings } from '../../src/agent/readings.js';
import { ScreenReader } from '../../src/vision/screen-reader.js';
import { lacksProgram } from '../support/needs.js';
import { openReplays, type Replays } from '../support/web/replays.js';
import type { Look, View } from '../support/web/view.js';
import { trialsOf } from './mutations.js';

// Replay and repair on apps of stock components, with the DOM to say what was touched.

describe.skipIf(lacksProgram('chromium'))('on a web app', () => {
  let rig: Replays;
  beforeAll(async () => void (rig = await openReplays()));
  afterAll(() => rig.close());

  const SMALL = { height: 560, density: 1.5 };
  const start = (view: View | (() => View), look?: Partial<Look>) =>
    rig.phone.start(typeof view === 'function' ? view : () => view, { ...SMALL, ...look });
  const refused = (reason: string | RegExp) => ({
    outcome: 'diverged',
    touched: [],
    reason: expect.stringMatching(reason),
  });
  const done = (...touched: string[]) => ({ outcome: 'complete', touched });

  const menu = (names: string[], more = {}): View => ({
    title: 'Menu',
    items: [
      {
        kind: 'list',
        rows: names.map((text) => ({
          text,
          trail: { kind: 'button', text: 'Add', id: `add ${text}`, ...more },
        })),
      },
    ],
  });
  const DRINKS = ['Latte', 'Espresso', 'Mocha'];

  test.for([
    [
      'Delete 1 contact?',
      'Delete 250 contacts?',
      'should say "Delete 1 contact\\?", but says "Delete 250 contacts\\?"',
    ],
    ['โอน 50 บาทให้สมชาย?', 'โอน 60 บาทให้สมชาย?', 'The phone shows "โอน 60 '],
  ])('the dialog "%s" is not "%s"', async ([was, is, reason]) => {
    const asking = (title) => ({
      ...menu(DRINKS),
      dialog: { title, actions: [{ text: 'Cancel' }, { text: 'Delete' }] },
    });
    start(asking(was));
    const episode = await rig.record(['Delete']);
    start(asking(is));
    expect(await rig.replay(episode, { heal: true })).toMatchObject(refused(reason!));
  });

  test('text is not typed while another field has the focus, by the UI tree or by the reader', async () => {
    const form: View = {
      title: 'Address',
      items: ['City', 'Street'].map((text) => ({ kind: 'field', text })),
    };
    start(form).focus = 'City';
    const episode = await rig.record([{ kind: 'TYPE', text: 'Paris' }]);
    for (const hasTree of [true, false]) {
      Object.assign(start(form), { focus: 'Street', hasTree });
      expect(await rig.replay(episode)).toMatchObject(
        refused('the focus should be at "City", but is at "Street"'),
      );
    }
    start(form, { dark: true }).focus = 'City';
    expect(await rig.replay(episode)).toMatchObject(done('City'));
  });

  test('a last screen that has gained a message fails, also if the message soon goes', async () => {
    start(menu(DRINKS));
    const episode = await rig.record(['add Latte']);
    for (const message of [
      { text: "Couldn't save changes" },
      { text: 'Sold out today', as: 'banner' as const },
    ]) {
      const isPassing = !message.as;
      let captures = 0;
      start(() => ({
        ...menu(DRINKS),
        message: rig.phone.inputs.length > 0 && (!isPassing || captures++ < 12) ? message : undefined,
      }));
      expect(await rig.replay(episode, { waitMs: isPassing ? 60_000 : 0 })).toMatchObject({
        outcome: 'diverged',
        reason: expect.stringContaining(
          `The last screen is not as recorded: there is a new message: "${message.text}"`,
        ),
      });
    }
  });

  test('a row is followed whatever the other rows, the theme and a badge, and no other row is taken', async () => {
    start(menu(DRINKS));
    const episode = await rig.record(['add Espresso']);
    start(menu(['Espresso', 'Tea', 'Cocoa'], { badge: '3' }), { dark: true });
    expect(await rig.replay(episode)).toMatchObject(done('add Espresso'));
    for (const name of ['Ristretto', 'Expresso']) {
      start(menu(DRINKS.with(1, name))).hasTree = name === 'Expresso';
      expect(await rig.replay(episode, { heal: true })).toMatchObject(
        refused(`expected "ADD", "Espresso", but read "ADD", "${name}"`),
      );
    }
  });

  test("a card's button is not taken once its name has gained a word", async () => {
    const shop = (name): View => ({
      title: 'Shop',
      items: [name, 'Rye bread'].map((text) => ({
        kind: 'card',
        items: [
          { kind: 'text', text },
          { kind: 'button', text: 'Buy', id: `buy ${text}` },
        ],
      })),
    });
    start(shop('Green tea'));
    const episode = await rig.record(['buy Green tea']);
    start(shop('Green tea cake'));
    expect(await rig.replay(episode)).toMatchObject(refused('"Green tea", but read "BUY", "Green tea cake"'));
  });

  test('a floating button is the same over an empty list and a full one', async () => {
    const floating = { kind: 'icon', text: 'New', path: mdiPlus } as const;
    let rows: string[] = [];
    const notes = (): View =>
      rig.phone.inputs.length > 0
        ? { title: 'New note', items: [] }
        : { title: 'Notes', floating, items: [{ kind: 'list', rows: rows.map((text) => ({ text })) }] };
    start(notes);
    const episode = await rig.record(['New']);
    rows = Array.from({ length: 12 }, (_, at) => `Note of day ${at + 10}`);
    start(notes);
    expect(await rig.replay(episode)).toMatchObject(done('New'));
  });

  test('a repair takes an icon that was drawn anew, and never another icon', async () => {
    const mail = (text, path): View => ({ ...menu(DRINKS), actions: [{ kind: 'icon', text, path }] });
    start(mail('Delete', mdiDelete));
    const episode = await rig.record(['Delete']);
    for (const [text, path, hasTree, expected] of [
      ['Delete', mdiTrashCanOutline, true, { ...done('Delete'), healed: 1 }],
      ['Delete', mdiDeleteOutline, false, { ...done('Delete'), healed: 1 }],
      ['Archive', mdiArchive, true, refused('expected an icon')],
      ['Archive', mdiArchive, false, refused('expected an icon')],
    ] as const) {
      start(() => (rig.phone.inputs.length > 0 ? mail('Delete', mdiDelete) : mail(text, path))).hasTree =
        hasTree;
      expect(await rig.replay(episode, { heal: true })).toMatchObject(expected);
    }
  });

  test.for([
    ['a star that is now filled', mdiStarOutline, mdiStar, mdiStar],
    [
      'a minus for a plus, in the same ring',
      mdiPlusCircleOutline,
      mdiPlusCircleOutline,
      mdiMinusCircleOutline,
    ],
  ])('a repair does not take %s', async ([, was, became, is]) => {
    const page = (path): View => ({ ...menu(DRINKS), actions: [{ kind: 'icon', text: 'More', path }] });
    start(() => page(rig.phone.inputs.length > 0 ? became : was));
    const episode = await rig.record(['More']);
    start(page(is)).hasTree = false;
    expect(await rig.replay(episode, { heal: true })).toMatchObject(refused('expected an icon'));
  });

  test('a last page must have its words, but for a time or a serial number', async () => {
    const paying = (status: string, receipt: string) => (): View =>
      rig.phone.inputs.length === 0
        ? menu(DRINKS)
        : {
            title: 'Order',
            items: [
              { kind: 'button', text: status },
              ...['Thank you for your visit', 'Keep this page', receipt].map((text) => ({
                kind: 'text',
                text,
              })),
            ],
          };
    start(paying('Payment successful', 'Paid $50 at 10:32'));
    const episode = await rig.record(['add Latte']);
    for (const [status, receipt, outcome] of [
      ['Payment successful', 'Paid $50 at 11:47', 'complete'],
      ['Payment successful', 'Paid $500 at 11:47', 'diverged'],
      ['On hold', 'Paid $50 at 10:32', 'diverged'],
    ]) {
      start(paying(status, receipt));
      expect((await rig.replay(episode)).outcome, `${status}, ${receipt}`).toBe(outcome);
    }
  });

  test('a switch that has flipped is not touched, though its dark track hardly shows', async () => {
    const look = { library: 'ant-design', dark: true, palette: 925895 } as const;
    const page = (checked: boolean): View => ({
      title: 'Settings',
      items: [{ kind: 'list', rows: [{ text: 'Location', trail: { kind: 'switch', id: 'it', checked } }] }],
    });
    start(page(false), look);
    const episode = await rig.record(['it']);
    start(page(true), look);
    expect(await rig.replay(episode, { heal: true })).toMatchObject(refused('a switch that is on'));
  });

  test("a message in the page's own colour fails the last screen, also over other rows", async () => {
    const look = { library: 'ant-design', dark: true, palette: 17035 } as const;
    start(menu(DRINKS), look);
    const episode = await rig.record(['add Latte']);
    const message = () => (rig.phone.inputs.length > 0 ? { text: 'Sold out today' } : undefined);
    start(() => ({ ...menu(['Latte', 'Tea', 'Cocoa']), message: message() }), look);
    expect((await rig.replay(episode)).reason).toContain('there is a new message: "Sold out today"');
  });

  test('where the reader cannot run, only the same pixels will do', async () => {
    const readings = new Readings(
      new ScreenReader({ provider: process.platform === 'darwin' ? 'dml' : 'coreml' }),
    );
    onTestFinished(() => readings.close());
    start(menu(DRINKS));
    const episode = await rig.record(['add Espresso']);
    start(menu(DRINKS));
    expect(await rig.replay(episode, {}, { readings })).toMatchObject(done('add Espresso'));
    start(menu(DRINKS.with(1, 'Espressa')));
    expect(await rig.replay(episode, { heal: true }, { readings })).toMatchObject(
      refused('the reader cannot run'),
    );
  });

  test('a step with no picture is checked by the screens round it, or else not sent', async () => {
    start(menu(DRINKS));
    const recorded = await rig.record(['add Latte', 'add Espresso']);
    const episode = {
      ...recorded,
      steps: recorded.steps.with(1, { ...recorded.steps[1]!, screen: undefined }),
    };
    start(menu(DRINKS));
    expect(await rig.replay(episode)).toMatchObject(done('add Latte', 'add Espresso'));
    for (const later of [menu(DRINKS.with(1, 'Tea')), { ...menu(DRINKS), title: 'Gifts' }]) {
      start(() => (rig.phone.inputs.length > 0 ? later : menu(DRINKS)));
      expect(await rig.replay(episode)).toMatchObject({
        ...refused('no picture of it was recorded'),
        touched: ['add Latte'],
      });
    }
  });

  test.for([3, 4])(
    'the seeded changes %i stop a replay if they change the meaning, and only then',
    async (seed) => {
      const trials = [];
      for await (const trial of trialsOf(rig, seed, 1)) trials.push(trial);
      expect(trials.map(({ kind, name, failure }) => (failure ? `${name}: ${failure}` : kind))).toEqual([
        'unchanged',
        'look',
        'meaning',
      ]);
    },
  );
});
