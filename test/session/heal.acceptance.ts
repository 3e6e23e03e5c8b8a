import {
  mdiBell,
  mdiBellOutline,
  mdiCart,
  mdiCartOutline,
  mdiDelete,
  mdiDeleteOutline,
  mdiPencil,
  mdiPencilOutline,
  mdiPlus,
  mdiPlusThick,
} from '@mdi/js';
import { expect, it, onTestFinished } from 'vitest';
import { Random } from '../../datagen/random.js';
import { readEpisode } from '../../src/episode/read.js';
import type { Model } from '../../src/model/model.js';
import { openModel } from '../../src/model/open.js';
import { behindNewPage, moveOffScreen, restyle, type AppChange } from '../support/app-changes.js';
import { recordFlow } from '../support/flows.js';
import { loopRig, QUICK } from '../support/loop.js';
import { lacksProgram } from '../support/needs.js';
import { replayEpisode } from '../support/session.js';
import { appOf, type Content, contentOf, entriesOf } from '../support/web/apps.js';
import { lookOf } from '../support/web/changes.js';
import { WEB_APP } from '../support/web/phone.js';
import { openReplays } from '../support/web/replays.js';
import { WORDS, type Words } from '../support/web/words.js';
import { APPS } from './mutations.js';

const size = { width: 540, height: 1200 };

/** Each flow opens Settings, then a page, then flips a switch. One of those two targets is changed. */
const CHANGES: [what: string, change: AppChange, page: string, toggle: string, changed: 'page' | 'toggle'][] =
  [
    ['restyled', restyle, 'Battery', 'Adaptive Battery', 'page'],
    ['restyled', restyle, 'Connected devices', 'Bluetooth', 'toggle'],
    ['restyled', restyle, 'Notifications', 'Bubbles', 'toggle'],
    ['restyled', restyle, 'Sound & vibration', 'Touch sounds', 'page'],
    ['moved', moveOffScreen, 'Storage', 'Storage manager', 'page'],
    ['moved', moveOffScreen, 'Display', 'Night Light', 'page'],
    ['moved', moveOffScreen, 'Network & internet', 'Airplane mode', 'page'],
    ['behind a new page', behindNewPage('Skip'), 'Battery', 'Battery Saver', 'page'],
    ['behind a new page', behindNewPage('Got it'), 'Connected devices', 'Quick Share', 'toggle'],
    ['behind a new page', behindNewPage('Continue'), 'Display', 'Adaptive brightness', 'toggle'],
  ];

async function recordByModel(model: Model, seed: number, page: string, toggle: string) {
  const { android, run } = await loopRig({ seed, size });
  const wasOn = android.storage.switchedOn.has(toggle);
  const { outcome, episode } = await run(model, ['open settings', `tap "${page}"`, `tap "${toggle}"`]);
  return outcome === 'complete' && android.storage.switchedOn.has(toggle) !== wasOn
    ? readEpisode(episode)
    : undefined;
}

/** What went wrong, if anything. Success is read from the phone, not from the replay. */
async function healAndFreeze(model: Model, author: string, seed: number, row: (typeof CHANGES)[number]) {
  const [, change, page, toggle, changed] = row;
  const episode = await (author === 'hand'
    ? recordFlow(['Settings', page, toggle], { seed, size })
    : recordByModel(model, seed, page, toggle));
  if (!episode) return 'the model could not do the flow in the first place';

  for (const heal of [async () => model, undefined]) {
    const { android, driven } = await loopRig({ seed, size });
    const wanted = new Set(android.storage.switchedOn);
    if (!wanted.delete(toggle)) wanted.add(toggle);
    change(android, changed === 'page' ? page : toggle);
    const options = {
      ...QUICK,
      waitMs: 0,
      heal,
      update: !!heal,
      dismiss: ['Skip', 'Got it', 'Continue'],
      checks: [{ kind: 'text', expected: toggle }],
    };
    const { outcome, reason, healed } = await replayEpisode(
      driven,
      await readEpisode(episode.folder),
      options,
    );
    const stage = heal ? 'healing' : 'frozen';
    if (outcome !== 'complete') return `${stage}: ${reason ?? outcome}`;
    if ([...android.storage.switchedOn].sort().join() !== [...wanted].sort().join())
      return `${stage}: the wrong switches are on`;
    expect(healed > 0, 'Only restyled words need no repair.').toBe(!!heal && change !== restyle);
  }
  return undefined;
}

it.each(['hand', 'model'])('repairs 9 in 10 flows recorded by %s', async (author) => {
  const model = await openModel({ model: 'ishift-mini' });
  onTestFinished(() => model.close());
  const failures = [];
  for (const [at, row] of CHANGES.entries()) {
    const failure = await healAndFreeze(model, author, 2001 + at, row);
    if (failure) failures.push(`${row[2]}, ${row[3]}, ${row[0]}: ${failure}`);
  }
  console.log(
    [`By ${author}: ${CHANGES.length - failures.length} of ${CHANGES.length}`, ...failures].join('\n'),
  );
  expect(failures.length).toBeLessThanOrEqual(1);
});

const REDRAWN = {
  [mdiBell]: mdiBellOutline,
  [mdiCart]: mdiCartOutline,
  [mdiDelete]: mdiDeleteOutline,
  [mdiPencil]: mdiPencilOutline,
  [mdiPlus]: mdiPlusThick,
};

/** Each with the steps that it is tried on. */
const WEB_CHANGES: [
  string,
  Content['step'][],
  (content: Content, words: Words, random: Random) => Partial<Content>,
][] = [
  [
    'restyled',
    ['icon', 'action', 'floating', 'button'],
    ({ icon }) => ({ icon: REDRAWN[icon], style: 'scale:1.15;filter:hue-rotate(120deg)' }),
  ],
  ['moved', ['floating', 'action'], ({ step }) => ({ step: step === 'action' ? 'floating' : 'action' })],
  [
    'scrolled away',
    ['button', 'switch', 'card', 'row'],
    ({ step, entries }, words, random) => {
      const others = entriesOf(step, words, random).filter(
        ({ name }) => !entries.some((entry) => entry.name === name),
      );
      return { entries: [...others, ...(step === 'card' ? [] : others), ...entries] };
    },
  ],
];

it.skipIf(lacksProgram('chromium'))(
  'repairs 9 in 10 steps on web apps, half of them with no UI tree',
  async () => {
    const { phone, record, replay, close } = await openReplays();
    onTestFinished(async () => void (await close()));
    const cases = WEB_CHANGES.flatMap(([name, steps, change]) =>
      steps.map((step) => ({ name, step, change })),
    );
    const failures = [];
    for (const [at, { name, step, change }] of [...cases, ...cases].entries()) {
      const [random, [library, language]] = [new Random(3000 + at), APPS[at % APPS.length]!];
      const [content, look] = [contentOf(step, WORDS[language]!, random), lookOf(library, random)];
      phone.start(appOf(content), look);
      const { folder } = await record(['target']);
      const changed = { ...content, ...change(content, WORDS[language]!, random) };
      for (const heal of [true, false]) {
        phone.start(appOf(changed), look).hasTree = at < cases.length;
        const checks = [{ kind: 'app', expected: WEB_APP } as const];
        const { outcome, reason, touched } = await replay(await readEpisode(folder), {
          heal,
          update: heal,
          checks,
        });
        expect(['', 'target']).toContain(`${touched}`);
        if (outcome === 'complete' && touched.length === 1) continue;
        failures.push(`${at}, ${language}, ${step}, ${name}, ${heal ? 'healing' : 'frozen'}: ${reason}`);
        break;
      }
    }
    console.log(
      [`On web apps: ${2 * cases.length - failures.length} of ${2 * cases.length}`, ...failures].join('\n'),
    );
    expect(failures.length).toBeLessThanOrEqual((2 * cases.length) / 10);
  },
);
