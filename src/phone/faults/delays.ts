import { setTimeout as delay } from 'node:timers/promises';
import { looksSame } from '../../screen/compare.js';
import type { Screen } from '../../screen/screen.js';
import type { Terminal, Write } from '../shell/shell.js';
import type { Call, Fault, Rig } from './rig.js';

/** How long a phone takes over each thing, in milliseconds, and how fast its output travels. */
export interface Delays {
  readonly rawCapture: number;
  readonly pngCapture: number;
  /** On top of the raw capture that it is made of. */
  readonly digest: number;
  /** On top of a swipe's own duration. */
  readonly input: number;
  readonly uiDump: number;
  /** The screen moves for this long after each touch or key. */
  readonly transition: number;
  readonly megabytesPerSecond: number;
  /** Through an emulator's gRPC service. A tap is two touches. */
  readonly grpcFrame: number;
  readonly grpcTouch: number;
}

/** The middle of what people report for a 1080p screen. The digest, the transition and a gRPC touch are assumptions. */
export const EMULATOR_DELAYS: Delays = {
  rawCapture: 185,
  pngCapture: 490,
  digest: 40,
  input: 30,
  uiDump: 2150,
  transition: 300,
  megabytesPerSecond: 115,
  grpcFrame: 20,
  grpcTouch: 6,
};

export const USB_2_DELAYS: Delays = { ...EMULATOR_DELAYS, megabytesPerSecond: 35 };

const PACKET_BYTES = 256 * 1024;

async function waitUntil(time: number): Promise<void> {
  const left = time - performance.now();
  if (left >= 1) await delay(left);
}

/** Runs a command now, and holds its output back. The work that the host really does counts towards the delay. */
async function lasting(ms: number, { real, out }: Call): Promise<number | void> {
  const parts: Parameters<Write>[0][] = [];
  const [status] = await Promise.all([real(undefined, { out: (part) => void parts.push(part) }), delay(ms)]);
  for (const part of parts) out(part);
  return status;
}

function slowCommands(rig: Rig, delays: Delays): void {
  rig.command('screencap', async (call) => {
    const untilGrab = delays.rawCapture / 2;
    await delay(untilGrab);
    return lasting((call.args.includes('-p') ? delays.pngCapture : delays.rawCapture) - untilGrab, call);
  });
  rig.command('md5sum', (call) => lasting(delays.digest, call));
  rig.command('uiautomator', ({ real }) => delay(delays.uiDump).then(() => real()));
  rig.command('input', ({ args, real }) => {
    const swipeMs = args.includes('swipe') ? Number(args[args.indexOf('swipe') + 5]) || 0 : 0;
    return delay(delays.input + swipeMs).then(() => real());
  });
}

/** Runs `work` on a terminal whose output travels at a limited speed. */
function throttled(
  terminal: Terminal,
  megabytesPerSecond: number,
  work: (slow: Terminal) => Promise<number>,
): Promise<number> {
  let sent = Promise.resolve();
  const send = async (bytes: Uint8Array): Promise<void> => {
    const startedAt = performance.now();
    for (let at = 0; at < bytes.length && !terminal.signal.aborted; at += PACKET_BYTES) {
      const packet = bytes.subarray(at, at + PACKET_BYTES);
      await waitUntil(startedAt + (at + packet.length) / (megabytesPerSecond * 1000));
      terminal.out(packet);
    }
  };
  const out: Write = (data) => {
    sent = sent.then(() => send(typeof data === 'string' ? Buffer.from(data) : data));
  };
  return work({ ...terminal, out }).finally(() => sent);
}

function slowLink(rig: Rig, megabytesPerSecond: number): void {
  const { shell } = rig.phone;
  const run = shell.run.bind(shell);
  rig.set(shell, {
    run: (line, terminal, input) => throttled(terminal, megabytesPerSecond, (slow) => run(line, slow, input)),
  });
}

function slowGrpc(rig: Rig, { grpcFrame, grpcTouch }: Delays): void {
  const { emulator } = rig.phone;
  const [picture, touch] = [emulator.picture.bind(emulator), emulator.touch.bind(emulator)];
  rig.set(emulator, {
    picture: async () => (await Promise.all([picture(), delay(grpcFrame)]))[0],
    touch: (each) => delay(grpcTouch).then(() => touch(each)),
  });
}

/** `to`, as it pushes `from` up. Each frame is a view of `both`, since a copy for each would keep the host busy. */
function slide(both: Buffer, to: Screen, progress: number): Screen {
  const start = Math.floor(progress * to.height) * to.width * 4;
  return { ...to, rgba: both.subarray(start, start + to.rgba.length) };
}

function animate(rig: Rig, ms: number): void {
  const { android } = rig;
  const [screen, receive] = [android.screen.bind(android), android.receive.bind(android)];
  let motion: { from: Promise<Screen>; startedAt: number; to?: Screen; both?: Buffer } | undefined;
  rig.set(android, {
    receive(input) {
      if (input.kind !== 'text') motion = { from: screen(), startedAt: performance.now() };
      receive(input);
      // Drawing starts now, so that less of it falls inside the next capture.
      void screen();
    },
    async screen() {
      const progress = motion ? (performance.now() - motion.startedAt) / ms : 1;
      if (!motion || progress >= 1) return screen();
      const own = motion;
      const [from, to] = await Promise.all([own.from, screen()]);
      if (own.to?.rgba !== to.rgba)
        [own.to, own.both] = [to, looksSame(from, to) ? undefined : Buffer.concat([from.rgba, to.rgba])];
      return own.both ? slide(own.both, to, progress) : to;
    },
  });
}

export const DELAY_FAULTS = {
  'real-delays'(rig: Rig, delays: Delays = EMULATOR_DELAYS): void {
    slowCommands(rig, delays);
    slowLink(rig, delays.megabytesPerSecond);
    slowGrpc(rig, delays);
    animate(rig, delays.transition);
  },

  /** adbd gives a terminal to a command that is run without the shell protocol, and 10 MB take 160 ms through one. */
  'slow-terminal'(rig: Rig, megabytesPerSecond: number = 62): void {
    const { services, shell } = rig.phone;
    for (const name of ['shell', 'exec']) {
      const sound = services.get(name)!;
      rig.put(services, name, (request) => {
        if (request.options.includes('v2') || !request.argument.startsWith('screencap'))
          return sound(request);
        return (stream) => {
          const hangUp = new AbortController();
          const out: Write = (data) => void stream.write(data);
          const terminal = { out, err: out, signal: hangUp.signal };
          stream.on('close', () => hangUp.abort()).resume();
          void throttled(terminal, megabytesPerSecond, (slow) => shell.run(request.argument, slow)).finally(
            () => stream.end(),
          );
        };
      });
    }
  },
} satisfies Record<string, Fault>;
