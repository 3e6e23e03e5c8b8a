import { afterAll, beforeAll, expect, test } from 'vitest';
import { readEpisode } from '../src/episode/read.js';
import type { Model } from '../src/model/model.js';
import { openModel } from '../src/model/open.js';
import { rect, shownViews, type View } from '../src/phone/ui/view.js';
import { button, label } from '../src/phone/ui/widgets.js';
import { loopRig, QUICK } from './support/loop.js';
import { MAPS, tapOn } from './support/phone.js';
import { replayEpisode } from './support/session.js';

// What a goal means, with the real ishift-mini. Each of the numbered faults was a wrong result of release 0.1.0.

let model: Model;
beforeAll(async () => void (model = await openModel({ model: 'ishift-mini', provider: 'cpu' })));
afterAll(() => model.close());

const SIZE = { width: 540, height: 1200 };

/** A phone whose app shows a page of rows, each with a text, a button or a value. `tapped` names all that a finger lands on. */
async function pageRig(
  title: string,
  rows: readonly (readonly [text?: string, button?: string, value?: string])[],
) {
  const rig = await loopRig({ size: SIZE });
  const { android } = rig;
  const tapped: string[] = [];
  tapOn(rig.phone, 'Settings');
  android.inputs.length = 0;
  android.filters.push((window) => {
    const { theme } = android;
    const { w } = window.box;
    const text = (y: number, words: string, size = 16): View => ({
      ...label(rect(24, y, w - 160, 40), words, { size, color: theme.text }),
      onTap: () => tapped.push(`the text ${words}`),
    });
    const views = rows.flatMap(([words, action, value], at) => {
      const y = 130 + 72 * at;
      const box = words ? rect(w - 120, y, 96, 40) : rect(24, y, w - 48, 44);
      const press = () => tapped.push(words ? `${action} for ${words}` : action);
      return [
        ...(words ? [text(y, words)] : []),
        ...(action ? [button(theme, box, action, press)] : []),
        ...(value ? [{ ...text(y, value), box }] : []),
      ];
    });
    const notice = tapped.length > 0 ? [text(130 + 72 * rows.length, 'Thank you')] : [];
    return { ...window, children: [text(44, title, 22), ...views, ...notice] };
  });
  return { ...rig, tapped, go: (goal: string) => rig.run(model, [goal]) };
}

const DRINKS = ['Espresso', 'Latte', 'Cappuccino', 'Mocha', 'Tea'];
const menuRig = () =>
  pageRig(
    'Menu',
    DRINKS.map((drink) => [drink, 'Add']),
  );

test.for([
  ['Send $50', 'Send $500'],
  ['Sun, Jan 28', 'Sun, Jan 21'],
])('fault 29: tap "%s" does not tap "%s"', async ([asked, shown]) => {
  const { tapped, go } = await pageRig('Transfer', [['To Ada Lovelace'], [undefined, shown]]);
  const { outcome, reason } = await go(`tap "${asked}"`);
  expect([tapped, outcome]).toEqual([[], expect.stringMatching(/impossible|unsure/)]);
  expect(reason).toContain(`"${shown}"`);
});

test.for([
  ['tap the Add button for Cappuccino', 'Cappuccino'],
  ['tap the last "Add"', 'Tea'],
])('fault 30: %s takes the row of %s', async ([goal, row]) => {
  const { tapped, go } = await menuRig();
  expect([(await go(goal)).outcome, tapped]).toEqual(['complete', [`Add for ${row}`]]);
});

test('fault 31: a label that several rows have is not tapped, and the rows are named', async () => {
  const { tapped, go } = await menuRig();
  const { outcome, reason } = await go('tap "Add"');
  expect([outcome, tapped]).toEqual(['unsure', []]);
  for (const drink of DRINKS) expect(reason).toContain(drink);
});

test('fault 32: a button comes before a title with the same words', async () => {
  const { tapped, go } = await pageRig('Sign in', [['Welcome back'], [undefined, 'Sign in']]);
  expect([(await go('tap the "Sign in" button')).outcome, tapped]).toEqual(['complete', ['Sign in']]);
});

test('fault 33: what is behind a dialog is not touched, and the dialog is quoted', async () => {
  const { android, go } = await pageRig('Shop', [['Your basket', 'Cart']]);
  const { theme } = android;
  const { box } = android.views();
  const card = rect(32, 330, box.w - 64, 170);
  const children = [
    label(rect(56, 350, 240, 40), 'Enjoying the app?', { size: 22, color: theme.text }),
    button(theme, rect(box.w - 160, 440, 104, 40), 'Rate', () => undefined),
  ];
  const dialog = { box: card, fill: theme.surface, radius: 28, children };
  android.overlays.set('own', { focused: true, view: { box, fill: '#00000099', children: [dialog] } });
  const { outcome, reason } = await go('tap "Cart"');
  expect([outcome, android.inputs]).toEqual(['impossible', []]);
  expect(reason).toContain('"Enjoying the app?"');
});

test('fault 34: both parts of a goal are done, and replay with no model', async () => {
  const [first, second] = [await loopRig({ size: SIZE }), await loopRig({ size: SIZE })];
  for (const { phone } of [first, second]) tapOn(phone, 'Settings');
  const { outcome, episode } = await first.run(model, ['tap "Battery" then tap "Battery Saver"']);
  expect([outcome, [...first.android.storage.switchedOn]]).toEqual([
    'complete',
    expect.arrayContaining(['Battery Saver']),
  ]);
  expect((await replayEpisode(second.driven, await readEpisode(episode), QUICK)).outcome).toBe('complete');
  expect(second.android.storage.switchedOn).toEqual(first.android.storage.switchedOn);
});

test('fault 35: a search in an app opens the app, and types only the query', async () => {
  const { android, run } = await loopRig({ size: SIZE });
  expect((await run(model, ['search for coffee in maps'])).outcome).toBe('complete');
  const typed = android.inputs.flatMap((input) => (input.kind === 'text' ? input.text : []));
  expect([android.foregroundApp, typed.join(''), android.keyboard.field]).toEqual([
    MAPS,
    'coffee',
    undefined,
  ]);
  expect([...shownViews(android.views())].map(([{ text }]) => text)).toContain('Directions');
});

test('with no app drawer, an app is sought on the pages to the side, and in their folder', async () => {
  const { android, run } = await loopRig({ size: SIZE });
  const withoutDrawer = (view: View): View => ({
    ...view,
    onSwipe: view.onSwipe && ((swipe) => swipe.direction === 'down' || view.onSwipe(swipe)),
    children: view.children?.map(withoutDrawer),
  });
  android.filters.push(withoutDrawer);
  const app = android.apps.find(({ label }) => label === android.profile.folder.apps[0]);
  const { outcome } = await run(model, [`open ${app.label}`]);
  expect([outcome, android.foregroundApp]).toEqual(['complete', app.packageName]);
});

test('an optional goal is skipped when its target does not come, and a question is answered', async () => {
  const { steps, tapped, go } = await pageRig('Receipt', [
    ['Tax', undefined, '$1.10'],
    ['Total', undefined, '$12.50'],
  ]);
  expect((await go('tap "Not now" if it appears')).outcome).toBe('complete');
  expect(steps.at(-1).skipped).toBe(true);
  expect([(await go('what is the total?')).answer, tapped]).toEqual(['$12.50', []]);
});
