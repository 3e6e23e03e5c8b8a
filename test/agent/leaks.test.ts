import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { KnownSecrets } from '../../src/agent/known-secrets.js';
import { formatEpisode } from '../../src/episode/parse.js';
import { loadScreen, readEpisode, screenshotsOf } from '../../src/episode/read.js';
import { connect } from '../../src/index.js';
import { below, inset, rect, shownViews } from '../../src/phone/ui/view.js';
import { label } from '../../src/phone/ui/widgets.js';
import { areIdentical } from '../../src/screen/compare.js';
import { rename } from '../support/app-changes.js';
import { runCli } from '../support/cli.js';
import { recordFlow } from '../support/flows.js';
import { DONE, envFor, loopRig, QUICK, scriptedModel, tap, useDataFolder } from '../support/loop.js';
import { casesOf } from '../support/needs.js';
import { startMcp } from '../support/mcp.js';
import { clickOn, FINISH, startScriptedServer } from '../support/model-server.js';
import { startRecording, touch } from '../support/person.js';
import { pointOf, startPhone, tapOn } from '../support/phone.js';
import { replayEpisode } from '../support/session.js';
import { parseJunit, suiteFile } from '../support/suite.js';

const GMAIL = 'com.google.android.gm';
const STILL = { uptime: () => 600 };
/** Two values that are drawn differently. Whatever is stored or sent must be the same for both. */
const VALUES = ['w&wm wq+7', 'i&il it+1'];

const typing = (name: string) => [`type \${${name}}`, { kind: 'TYPE', text: `\${${name}}` }] as const;
const OPEN_GMAIL = ['open mail', { kind: 'OPEN', app: GMAIL }] as const;
const SIGN_IN = [
  OPEN_GMAIL,
  'Email',
  ['type "me"', { kind: 'TYPE', text: 'me' }],
  'Password',
  typing('PASSWORD'),
  'Next',
];

function changeViews({ filters }, change) {
  const map = (view) => change({ ...view, children: view.children?.map(map) });
  filters.push(map);
}

const deafen = (android, name) =>
  changeViews(android, (view) =>
    view.text === name && view.onTap ? { ...view, onTap: () => undefined } : view,
  );

async function screensOf(folder: string) {
  const episode = await readEpisode(folder);
  return Promise.all(screenshotsOf(episode).map((shot) => loadScreen(episode, shot)));
}

function expectSame([some, others]) {
  expect(some.length).toBeGreaterThan(0);
  expect(some.map((screen, at) => areIdentical(screen, others[at]))).toEqual(others.map(() => true));
}

describe('redaction', () => {
  const ENCODINGS = [
    encodeURIComponent,
    (value) => encodeURIComponent(encodeURIComponent(value)),
    (value) => new URLSearchParams({ a: value }).toString().slice(2),
    (value) => JSON.stringify(value).slice(1, -1),
    (value) => value.replace(/[^\w ]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
    (value) => value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll("'", '&#39;'),
    (value) => value.toUpperCase(),
    (value) => Buffer.from(value).toString('hex'),
    (value) => Buffer.from(value).toString('base64'),
    (value) => Buffer.from(value).toString('base64url'),
  ];

  test('finds a value in its usual encodings', () => {
    const value = fc.string({ unit: fc.constantFrom(...'aZ7 &<\'"/+%?=é😀'), minLength: 6, maxLength: 20 });
    const property = fc.property(value, fc.constantFrom(...ENCODINGS), (secret, encode) => {
      const known = new KnownSecrets();
      known.add('KEY', secret);
      expect(known.redact(`[${encode(secret)}]`)).toMatch(/^\[\$\{KEY\}(5|25|amp;|mp;)?\]$/);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test.for(['me', 'ada', 'alan'])('finds a password in the Basic header of %s', (user) => {
    const known = new KnownSecrets();
    known.add('KEY', 'hunter22');
    expect(known.redact(`Basic ${btoa(`${user}:hunter22`)}`)).toMatch(/^Basic \w{3,7}\$\{KEY\}$/);
  });
});

test("a suite's files hold no secret, in words or in pictures, and a test's log starts with the test", async () => {
  const runs = [];
  for (const USER of VALUES) {
    const phone = await startPhone(STILL);
    const log = (text) => phone.shell.commands.get('log')(['-t', 'Mail', text]);
    let presses = 0;
    phone.android.on('input', ({ kind, text }) => {
      if (kind === 'text') log(`took ${text}`);
      if (kind === 'key') log(`GET /?user=${encodeURIComponent(USER)}&again=${USER} at press ${++presses}`);
      if (kind === 'launch') log(`resumed as ${btoa(USER)}`);
    });
    const { url, requests } = await startScriptedServer([
      ...[() => clickOn(pointOf(phone, 'Email')), { action: 'type', text: '${USER}' }, FINISH],
      ...[{ action: 'system_button', button: 'Back' }, FINISH],
    ]);
    const cwd = dirname(
      suiteFile(`secrets: USER
tests:
  - { name: a, setup: { launch: ${GMAIL} }, goals: 'type \${USER}', expect: { text: '\${USER}' } }
  - { name: b, goals: reopen, expect: { text: absent } }`),
    );
    phone.android.on(
      'input',
      ({ key }) =>
        key === 'BACK' && setImmediate(() => phone.android.receive({ kind: 'launch', packageName: GMAIL })),
    );
    const args = ['test', 'app.yaml', '--model', url, '--out', 'out', '--junit', 'a.xml', '--html', 'a.html'];
    const { code, stdout, stderr } = await runCli(args, { cwd, env: { ...envFor(phone), USER } });
    expect([code, phone.android.uiDump()], stdout + stderr).toEqual([
      1,
      expect.stringContaining(USER.slice(2)),
    ]);

    const files = readdirSync(cwd, { recursive: true, encoding: 'utf8' }).sort();
    const texts = files
      .filter((name) => /\.(jsonl|xml|html)$/.test(name))
      .map((name) => readFileSync(join(cwd, name), 'utf8'));
    for (const form of [USER.slice(2), encodeURIComponent(USER), btoa(USER)]) {
      expect(stdout + stderr + texts.join()).not.toContain(form);
    }
    const logged = parseJunit(readFileSync(join(cwd, 'a.xml'), 'utf8')).testsuite[0].testcase[1][
      'system-err'
    ];
    expect(logged).toMatch(/user=\$\{USER\}&again=\$\{USER\} at press 3.*resumed as \$\{USER\}/s);
    expect(logged).not.toMatch(/took|press [12]/);

    const folders = files.filter((name) => name.endsWith('episode.jsonl')).map((name) => join(cwd, name));
    const sent = requests.map(({ body }) => JSON.stringify(body).match(/base64,[^"]+/)[0]);
    runs.push({ screens: (await Promise.all(folders.map(screensOf))).flat(), sent });
  }
  expectSame(runs.map(({ screens }) => screens));
  expect(runs[0].sent).toEqual(runs[1].sent);
});

test('a library session hides in one call the secret that an earlier call typed', async () => {
  useDataFolder();
  const phone = await startPhone();
  vi.stubEnv('ANDROID_ADB_SERVER_PORT', String(phone.port));
  const { url } = await startScriptedServer([{ action: 'type', text: '${PIN}' }, FINISH, FINISH]);
  const session = await connect({ model: url, secrets: { PIN: 'zq7kv9' } });
  tapOn(phone, 'Settings', 'Search settings');
  await session.run('type ${PIN}');
  phone.shell.commands.set('logcat', (_, { out }) => out('I App: ZQ7KV9\n'));
  const { episode } = await session.run('fail', { expect: { app: 'absent' } }).finally(() => session.close());
  expect((await readEpisode(episode)).end).toMatchObject({
    logcat: 'I App: ${PIN}',
    screen: { hidden: [expect.anything()] },
  });
});

test("MCP's screenshot shows no secret", async () => {
  const images = [];
  for (const PIN of VALUES) {
    const phone = await startPhone(STILL);
    const { call } = await startMcp(['--secret', 'PIN'], { ...envFor(phone), PIN });
    tapOn(phone, 'Contacts', 'Create contact', 'First name');
    await call('gesture', { action: { kind: 'TYPE', text: '${PIN}' } });
    images.push((await call('screenshot')).image.data);
  }
  expect(images[0]).toBe(images[1]);
});

describe('a picture', () => {
  const FLOW = ['Contacts', 'Create contact', 'First name', typing('NAME'), 'Save'];
  const upper = (android) =>
    changeViews(android, (view) =>
      /^\w&/.test(view.text) ? { ...view, text: view.text.toUpperCase().replace(' ', '-') } : view,
    );

  test.for(casesOf([['as the app restyles it', upper]], [['as it was typed', () => undefined]]))(
    'is blank where a secret is drawn %s',
    async ([, restyle]) => {
      const runs = [];
      for (const NAME of VALUES) {
        const { phone, android, run } = await loopRig(STILL);
        tapOn(phone, 'Contacts', 'Create contact', 'First name');
        restyle(android);
        const { episode } = await run(scriptedModel(typing('NAME')[1], DONE), ['type ${NAME}'], {
          env: { NAME },
        });
        expect([...shownViews(android.views())].some(([{ text }]) => text?.endsWith(NAME.slice(-2)))).toBe(
          true,
        );
        runs.push(await screensOf(episode));
      }
      expectSame(runs);
    },
  );

  const card = (box, text) => ({
    box,
    fill: '#fff',
    children: [label(inset(box, 16), text, { size: 16, color: '#000' })],
  });

  test.for(
    casesOf(
      [
        ['behind a dialog', () => ({ focused: true, view: card(rect(40, 400, 330, 120), 'Saving') })],
        ['in a pop-up', (_, name) => ({ view: card(rect(40, 300, 330, 56), `Use ${name}`) })],
      ],
      [
        [
          'behind a sheet',
          ({ box }) => ({ focused: true, view: { box, children: [card(below(box, 600), 'Share')] } }),
        ],
      ],
    ),
  )('is blank where a secret shows %s, which the active window does not hold', async ([, overlayOf]) => {
    const runs = [];
    for (const NAME of VALUES) {
      const { phone, android, run } = await loopRig(STILL);
      tapOn(phone, 'Contacts', 'Create contact', 'First name');
      const show = () => void android.overlays.set('own', overlayOf(android.views(), NAME));
      const model = scriptedModel(typing('NAME')[1], () => (show(), DONE));
      const { outcome, screen, episode } = await run(model, ['type ${NAME}'], { env: { NAME } });
      expect([outcome, screen.blurred]).toEqual(['complete', undefined]);
      runs.push(await screensOf(episode));
    }
    expectSame(runs);
  });

  test.for(
    casesOf(
      [['has no field', (nodes) => nodes.filter(({ className }) => !className.includes('EditText'))]],
      [['cannot be read', () => undefined]],
    ),
  )('is blurred once a secret is typed where the UI tree %s, and is still checked', async ([, spoil]) => {
    const rig = async () => {
      const opened = await loopRig();
      const uiTree = opened.device.uiTree.bind(opened.device);
      opened.device.uiTree = async () => spoil(await uiTree());
      tapOn(opened.phone, 'Contacts', 'Create contact', 'First name');
      return opened;
    };
    const first = await rig();
    const model = scriptedModel(typing('NAME')[1], tap(first.phone, 'Last name'), DONE);
    const episode = await readEpisode(
      (await first.run(model, ['type ${NAME}'], { env: { NAME: 'Ada' } })).episode,
    );
    expect(episode.steps.map(({ screen }) => screen.blurred)).toEqual([undefined, true, true]);
    const { rgba, width } = await loadScreen(episode, episode.end.screen);
    const row = new Uint32Array(Uint8Array.from(rgba).buffer).subarray(126 * width, 127 * width);
    expect(row.filter((pixel, at) => pixel !== row[at - 1]).length).toBeLessThanOrEqual(16);

    const options = { ...QUICK, waitMs: 0, env: { NAME: 'Eve' } };
    expect((await replayEpisode((await rig()).driven, episode, options)).outcome).toBe('complete');
    expect(episode.end.screen.lines.map(({ text }) => text)).toContain('Create contact');
    expect(JSON.stringify(episode)).not.toContain('Ada');
    // One other word is too small to show in a mosaic.
    const altered = await rig();
    altered.android.on(
      'input',
      ({ kind }) => kind === 'text' && rename(altered.android, 'Create contact', 'Delete contact'),
    );
    expect(await replayEpisode(altered.driven, episode, options)).toMatchObject({
      steps: 1,
      reason: expect.stringContaining('it lacks "Create contact"'),
    });
    const other = await rig();
    other.android.on(
      'input',
      ({ kind }) => kind === 'text' && other.android.receive({ kind: 'key', key: 'HOME' }),
    );
    expect(await replayEpisode(other.driven, episode, options)).toMatchObject({
      outcome: 'diverged',
      steps: 1,
    });
  });

  test('with a blanked secret replays on a screen of another shape, with another value', async () => {
    const episode = await recordFlow(FLOW, {}, { NAME: 'Xq' });
    const { android, driven } = await loopRig({ size: { width: 450, height: 800 } });
    const result = await replayEpisode(driven, episode, {
      ...QUICK,
      waitMs: 0,
      env: { NAME: 'Xavier Quentin' },
    });
    expect([
      result.outcome,
      android.storage.contacts.some(({ first }) => first === 'Xavier Quentin'),
    ]).toEqual(['complete', true]);
  });
});

describe('a secret is not typed into the wrong field', () => {
  const env = { PASSWORD: 'hunter22' };
  const typedOn = ({ inputs }) => inputs.filter(({ kind }) => kind === 'text').map(({ text }) => text);

  /** As 0.1.0 stored a sign-in: no picture from the password on, and no field. */
  function asReleased(episode) {
    const steps = episode.steps.map((step, at) => ({
      ...step,
      field: undefined,
      screen: at < 4 ? step.screen : undefined,
    }));
    return { ...episode, steps };
  }

  test.for(
    casesOf([['as it is stored now', (episode) => episode]], [['with no picture of that step', asReleased]]),
  )('by a replay whose tap takes no focus, %s', async ([, convert]) => {
    const episode = convert(await recordFlow(SIGN_IN, {}, env));
    const [good, deaf] = [await loopRig(), await loopRig()];
    deafen(deaf.android, 'Password');
    const replay = ({ driven }) => replayEpisode(driven, episode, { ...QUICK, waitMs: 0, env });
    expect((await replay(good)).outcome).toBe('complete');
    expect(await replay(deaf)).toMatchObject({
      outcome: 'diverged',
      expected: { step: 5 },
      reason: expect.stringContaining('focus'),
    });
    expect([typedOn(good.android), typedOn(deaf.android)]).toEqual([['me', 'hunter22'], ['me']]);
  });

  test.for(casesOf([true], [false]))(
    'by a replay whose Enter stays in the field, with heal %s',
    async (heals) => {
      const ENTER = ['press enter', { kind: 'PRESS', key: 'enter' }];
      const episode = asReleased(await recordFlow(SIGN_IN.with(3, ENTER), {}, env));
      const { android, driven } = await loopRig();
      android.keyboard.enter = () => undefined;
      const heal = heals ? async () => scriptedModel(typing('PASSWORD')[1], DONE) : undefined;
      const result = await replayEpisode(driven, episode, { ...QUICK, waitMs: 0, env, heal });
      expect([result.outcome, result.reason, typedOn(android)]).toEqual([
        'diverged',
        expect.stringContaining('the focus is not in the password field'),
        ['me'],
      ]);
    },
  );

  test('by a model whose tap takes no focus', async () => {
    const { phone, android, run } = await loopRig();
    android.receive({ kind: 'launch', packageName: GMAIL });
    tapOn(phone, 'Email');
    deafen(android, 'Password');
    const result = await run(
      scriptedModel(tap(phone, 'Password'), typing('PASSWORD')[1], DONE),
      ['${PASSWORD}'],
      { env },
    );
    expect([result.outcome, typedOn(android)]).toEqual(['check-failed', []]);
  });
});

test('a tap that 0.1.0 stored with no picture is checked by its words', async () => {
  const recorded = await recordFlow(['Maps']);
  const steps = [{ ...recorded.steps[0], screen: undefined, box: [0, 0, 1, 1] }];
  writeFileSync(join(recorded.folder, 'episode.jsonl'), formatEpisode({ ...recorded, steps }));
  const { phone, android, driven } = await loopRig();
  const replay = async () =>
    replayEpisode(driven, await readEpisode(recorded.folder), { ...QUICK, waitMs: 0 });
  expect((await replay()).outcome).toBe('complete');
  android.receive({ kind: 'key', key: 'HOME' });
  tapOn(phone, 'Settings');
  expect(await replay()).toMatchObject({
    steps: 0,
    reason: expect.stringContaining('"Maps" is not where it was'),
  });
});

test('a recording stores a password that is shown as a name, and blanks it', async () => {
  const runs = [];
  for (const password of ['wmwq', 'ilit']) {
    const phone = await startPhone(STILL);
    const { android } = phone;
    android.receive({ kind: 'launch', packageName: GMAIL });
    tapOn(phone, 'Email');
    android.keyboard.type('me\n');
    Object.assign(android.keyboard.field, { password: false });
    const { finished, out } = startRecording(phone, [touch(...password), touch(password), touch('Next')]);
    const { stdout, stderr } = await finished;
    expect(android.storage.account).toEqual({ email: 'me', password });
    expect(stdout + stderr + readFileSync(join(out, 'episode.jsonl'), 'utf8')).not.toContain(password);
    expect((await readEpisode(out)).steps[0].action).toEqual({
      kind: 'TYPE',
      text: '${PASSWORD}',
      replace: true,
    });
    runs.push(await screensOf(out));
  }
  expectSame(runs);
});
