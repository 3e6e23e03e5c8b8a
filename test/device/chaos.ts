import { once } from 'node:events';
import { aborted } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { expect, onTestFinished } from 'vitest';
import { toPixel } from '../../src/actions/geometry.js';
import { loadScreen, readEpisode } from '../../src/episode/read.js';
import { switchOn } from '../../src/phone/index.js';
import { looksSame } from '../../src/screen/compare.js';
import { serveAsEmulator } from '../support/emulator.js';
import { loopRig } from '../support/loop.js';

const TINY = { width: 120, height: 260 };
const STALL_MS = 1000;
const COLOURS = ['#c00', '#0c0', '#00c', '#cc0', '#0cc', '#c0c', '#fff'];

/** A run with no end by this time has hung. */
const HUNG_MS = 240_000;

function usedBytes() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const openSockets = () => process.getActiveResourcesInfo().filter((name) => name === 'TCPSocketWrap').length;

/**
 * Runs the real loop over the real adb client, with a policy that taps at random, until it has taken
 * `total` steps. One call in `rarity` meets each kind of trouble. Every tap changes the screen's colour.
 * With `grpc`, the phone is an emulator whose service meets trouble too.
 */
export async function runInChaos(total: number, rarity: number, link: 'adb' | 'grpc' = 'adb') {
  const { phone, android, device, run } = await loopRig({ size: TINY, uptime: () => 0, timeoutMs: STALL_MS });
  const generator = mersenne(1);
  const below = (count: number) => uniformInt(generator, 0, count - 1);
  const met = {
    disconnect: 0,
    offline: 0,
    stall: 0,
    cut: 0,
    rotation: 0,
    'screen change': 0,
    'lost answer': 0,
    ...(link === 'grpc' && { 'dropped stream': 0, 'stalled stream': 0, 'failed frame': 0 }),
  };
  const strikes = (trouble: keyof typeof met) => below(rarity) === 0 && ++met[trouble]! > 0;

  let colour = 0;
  android.filters.push(({ box }) => ({ box, fill: COLOURS[colour % COLOURS.length], onTap: () => colour++ }));
  const changeBehindItsBack = () => {
    if (strikes('rotation')) switchOn(phone, 'rotated');
    if (strikes('screen change')) colour++;
  };

  /** The latest decision, until a tap uses it up. */
  let decided;
  const wrong: string[] = [];
  let taps = 0;
  const { commands } = phone.shell;
  const [screencap, input] = [commands.get('screencap')!, commands.get('input')!];
  commands.set('screencap', async (args, process) => {
    changeBehindItsBack();
    if (strikes('disconnect')) return phone.dropConnections();
    if (strikes('offline')) return void setTimeout(switchOn(phone, 'offline'), 150);
    if (strikes('stall')) return void (await once(process.signal, 'abort'));
    const out = (data) => process.out(data.length > 16 ? data.subarray(0, below(data.length)) : data);
    return screencap(args, strikes('cut') ? { ...process, out } : process);
  });
  /** Sends a tap with `send`, and holds it against the latest decision. */
  async function judgeTap(sent: string, send: () => unknown) {
    const aim = decided;
    decided = undefined;
    const frame = android.screen();
    const { x, y } = aim ? toPixel(aim.action, android.size) : { x: NaN, y: NaN };
    void send();
    taps++;
    if (!aim) wrong.push(`${sent} was sent twice, or never decided`);
    else if (!looksSame(aim.screen, await frame)) wrong.push(`${sent} met another screen`);
    else if (sent !== `tap ${x} ${y}`) wrong.push(`${sent} missed ${x} ${y}`);
  }
  commands.set('input', async (args, process) => {
    if (strikes('disconnect')) return ((decided = undefined), phone.dropConnections());
    await judgeTap(args.join(' '), () => input(args, process));
    if (strikes('lost answer')) phone.dropConnections();
    else if (strikes('stall')) await once(process.signal, 'abort');
  });

  const overGrpc = { frames: 0, taps: 0 };
  if (link === 'grpc') {
    const { emulator } = phone;
    const [picture, touch] = [emulator.picture.bind(emulator), emulator.touch.bind(emulator)];
    // A stream's pictures meet only a stream's troubles: one may be taken just after the last look before a tap.
    const pictures = emulator.pictures.bind({ picture } as typeof emulator);
    emulator.picture = async () => {
      changeBehindItsBack();
      if (strikes('failed frame')) throw new Error('No frame');
      overGrpc.frames++;
      return picture();
    };
    emulator.pictures = async function* (hangUp) {
      for await (const each of pictures(hangUp)) {
        if (strikes('dropped stream')) throw new Error('Connection dropped');
        yield each;
        if (strikes('stalled stream')) return void (colour++, await aborted(hangUp, emulator));
      }
    };
    let isDown = false;
    emulator.touch = async (finger) => {
      const isLift = isDown && finger.pressure === 0;
      if (isDown && !isLift) wrong.push('A finger was left down');
      isDown = finger.pressure > 0;
      if (isLift) overGrpc.taps++;
      // The screen's own `onTap` takes a long press too, so a slow computer changes nothing.
      await (isLift ? judgeTap(`tap ${finger.x} ${finger.y}`, () => touch(finger)) : touch(finger));
      if (strikes('lost answer')) throw new Error('No answer');
    };
    onTestFinished(() => device.close());
    await device.useEmulator((await serveAsEmulator(phone)).env);
  }

  const model = {
    info: { name: 'scripted', provider: 'cpu', precision: 'fp32' },
    async predict({ screen }) {
      const action = { kind: 'CLICK', x: (10 + below(80)) / 100, y: (15 + below(60)) / 100 };
      decided = { screen, action };
      changeBehindItsBack();
      return { action, path: 'slow', stages: {} };
    },
    close: async () => undefined,
  };

  const outcomes: Record<string, number> = {};
  const memory: { steps: number; bytes: number }[] = [];
  const socketsBefore = openSockets();
  let steps = 0;
  while (steps < total) {
    const options = { maxSteps: Math.min(50, total - steps), timeoutMs: HUNG_MS, onStep: undefined };
    const result = await run(model, ['tap about'], options);
    const name = result.fault?.code ?? result.outcome;
    outcomes[name] = (outcomes[name] ?? 0) + 1;

    const episode = await readEpisode(result.episode);
    expect([episode.steps.length, episode.end.outcome]).toEqual([result.steps, result.outcome]);
    for (const { screen } of episode.steps) await loadScreen(episode, screen);
    steps += result.steps;

    await device.close();
    await expect.poll(() => [phone.state, phone.openConnections], { timeout: 60_000 }).toEqual(['device', 0]);
    await expect.poll(openSockets, { timeout: 60_000 }).toBeLessThanOrEqual(socketsBefore);
    if (steps >= (memory.length + 1) * (total / 4)) memory.push({ steps, bytes: usedBytes() });
  }

  expect(wrong).toEqual([]);
  const known =
    /^(out-of-steps|stuck|device\/(disconnected|offline|timeout|capture-failed|protected-screen))$/;
  expect(Object.keys(outcomes).filter((name) => !known.test(name))).toEqual([]);
  expect(taps).toBeGreaterThan(total / 2);
  return { steps, taps, overGrpc, met, outcomes, memory };
}
