import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { centreOf } from '../../src/actions/geometry.js';
import { connect, read } from '../../src/index.js';
import { Android } from '../../src/phone/system/android.js';
import { decodeImage, encodePng } from '../../src/screen/image.js';
import { SHIPPED_WEIGHTS } from '../../src/vision/weights.js';
import { runCli } from '../support/cli.js';
import { envFor } from '../support/loop.js';
import { startMcp } from '../support/mcp.js';
import { ROOT } from '../support/needs.js';
import { CONTACTS, SETTINGS, startPhone } from '../support/phone.js';
import { tempFolder } from '../support/temp.js';

const SIZE = { width: 720, height: 1600 };
const named = (elements, kind: string, text: string) =>
  elements.find((each) => each.kind === kind && each.text === text);

async function savedHome() {
  const file = join(tempFolder(), 'home.png');
  writeFileSync(file, await encodePng(await new Android({ size: SIZE }).screen()));
  return file;
}

test('the weights are under 15 MB', () => {
  const bytes = readdirSync(SHIPPED_WEIGHTS).reduce(
    (sum, name) => sum + statSync(join(SHIPPED_WEIGHTS, name)).size,
    0,
  );
  expect(bytes).toBeLessThan(15e6);
});

test('with icon names, they also say what the default model takes each icon for', async () => {
  const file = join(ROOT, 'episodes/add-contact/002.png');
  const { jsonLines } = await runCli(['read', file, '--icon-names', '--json']);
  const elements = await read(file, { iconNames: true });
  expect(jsonLines()).toEqual(elements.map((element) => ({ type: 'element', ...element })));
  expect(elements.filter(({ name }) => name)).toEqual(elements.filter(({ kind }) => kind === 'icon'));
  expect(elements.map(({ name }) => name)).toEqual(expect.arrayContaining(['add', 'search']));
});

test('the command and the library read the same elements of an image, and download nothing', async () => {
  const [file, cache] = [await savedHome(), tempFolder()];
  const out = join(tempFolder(), 'boxes.png');
  const { code, jsonLines } = await runCli(['read', file, '--json', '--out', out], {
    env: { ISHIFT_CACHE_DIR: cache },
  });
  const elements = await read(readFileSync(file));
  expect([code, readdirSync(cache)]).toEqual([0, []]);
  expect(jsonLines()).toEqual(elements.map((element) => ({ type: 'element', ...element })));

  const { box } = named(elements, 'text', 'Maps');
  const { rgba } = await decodeImage(out, out);
  const corner = (Math.floor(box[1] * SIZE.height) * SIZE.width + Math.floor(box[0] * SIZE.width)) * 4;
  expect([...rgba.subarray(corner, corner + 3)]).toEqual([0, 170, 60]);
});

test('the command prints where to touch each element of a phone', async () => {
  const phone = await connect({ device: 'virtual' });
  const { x, y } = centreOf(named(await phone.read().finally(() => phone.close()), 'text', 'Maps').box);
  const { stdout } = await runCli(['read', '--device', 'virtual']);
  expect(stdout).toContain(`${x.toFixed(3)} ${y.toFixed(3)}  text "Maps"\n`);
});

test('what is transparent in an image is no ink', async () => {
  const { rgba } = await decodeImage(await savedHome(), 'home');
  // Black everywhere, with the picture in its alpha alone.
  const alpha = rgba.map((_, at) => (at % 4 === 3 ? rgba[at - 2] : 0));
  const png = await sharp(alpha, { raw: { ...SIZE, channels: 4 } })
    .png()
    .toBuffer();
  expect(named(await read(png), 'text', 'Maps')).toBeDefined();
});

test('a blank image is no fault, and bad input is refused with nothing lost', async () => {
  const [home, blank, notes] = [
    await savedHome(),
    join(tempFolder(), 'blank.png'),
    join(tempFolder(), 'notes.png'),
  ];
  writeFileSync(blank, await encodePng({ ...SIZE, rgba: new Uint8Array(SIZE.width * SIZE.height * 4) }));
  writeFileSync(notes, 'not a picture');
  expect(await runCli(['read', blank, '--json'])).toMatchObject({ code: 0, stdout: '' });
  const before = readFileSync(home);
  for (const [args, message] of [
    [[notes], 'cannot be read as an image'],
    [[home, '--out', home], 'would replace the image'],
    [[home, '--out', 'notes.txt'], 'not the name of an image'],
    [[home, '--device', 'virtual'], 'not both'],
  ])
    expect(await runCli(['read', ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  expect(readFileSync(home)).toEqual(before);
  await expect(read(home, { provder: 'cpu' })).rejects.toMatchObject({ code: 'usage/bad-call' });
});

async function textOnlyClient(flags: string[], env = {}) {
  // A frozen clock keeps the cursor from blinking.
  const phone = await startPhone({ size: SIZE, uptime: () => 0 });
  const { call } = await startMcp(flags, { ...envFor(phone), ...env });
  const send = (action) => call('gesture', { action });
  const find = async (kind, text) => named((await call('read_screen')).elements, kind, text);
  const touch = async (kind, text) => send({ kind: 'CLICK', ...centreOf((await find(kind, text)).box) });
  return { call, send, find, touch };
}

test('an MCP client that sees no pictures finds a switch and flips it, in its own app only', async () => {
  const { call, send, find, touch } = await textOnlyClient(['--app', SETTINGS]);
  expect(await call('read_screen')).toEqual(expect.not.objectContaining({ elements: expect.anything() }));
  await send({ kind: 'OPEN', app: SETTINGS });
  await touch('text', 'Network & internet');
  expect(await find('switch', 'Airplane mode')).toMatchObject({ checked: false, enabled: true });
  await touch('switch', 'Airplane mode');
  expect(await find('switch', 'Airplane mode')).toMatchObject({ checked: true });
});

test('a field gives its content and its focus, but never a secret', async () => {
  const { call, send, find, touch } = await textOnlyClient(['--secret', 'CODE'], { CODE: 'Marmalade' });
  await send({ kind: 'OPEN', app: CONTACTS });
  const { elements } = await call('read_screen');
  await send({
    kind: 'CLICK',
    ...centreOf(elements.findLast(({ kind, box }) => kind === 'icon' && box[0] > 0.8 && box[3] < 0.95).box),
  });
  await touch('field', 'First name');
  await send({ kind: 'TYPE', text: 'Grace' });
  expect(await find('field', 'First name')).toMatchObject({ value: 'Grace', focused: true });
  expect(await find('keyboard', '')).toBeDefined();
  await touch('field', 'Last name');
  await send({ kind: 'TYPE', text: '${CODE}' });
  expect(JSON.stringify(await call('read_screen'))).toMatch(/^(?!.*armal).*Grace/);
});

test("a report lists each step's elements", async () => {
  const out = join(tempFolder(), 'report.html');
  await runCli(['report', join(ROOT, 'episodes/open-maps'), '--out', out]);
  expect(readFileSync(out, 'utf8')).toMatch(/<summary>Elements \(\d+\)[^]*text (&quot;|&#34;)Maps/);
});
