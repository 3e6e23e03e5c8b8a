import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Duplex } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { Point } from '../../src/actions/action.js';
import type { VirtualPhone } from '../../src/phone/index.js';
import { fail } from '../../src/phone/shell/shell.js';

const PACKAGE = 'com.callstack.agentdevice.snapshothelper';
const PROTOCOL = 'agentDeviceProtocol=android-snapshot-helper-v1';

/** What people report for a helper that stays running: a UI tree in 0.8 to 1.0 s, and a tap in 5.6 ms. */
export const HELPER_DELAYS = { uiTree: 900, input: 6 };

type Reply = { headers?: Record<string, string | number | boolean>; body?: string };
type Stroke = { durationMs: number; pointers: [{ samples: Point[] }] };
type Press = ({ kind: 'tap' } & Point) | { kind: 'key'; keyCode: number };

const BACK_KEY_CODE = 4;
const APPLICATION_WINDOW = 1;

function requestsOf({ android }: VirtualPhone): Record<string, (payload: unknown) => Reply | Promise<Reply>> {
  return {
    async snapshot() {
      await delay(HELPER_DELAYS.uiTree);
      return { headers: { outputFormat: 'uiautomator-xml', rootPresent: true }, body: android.uiDump() };
    },
    viewport: () => ({ headers: { x: 0, y: 0, ...android.size } }),
    focus: () => ({ headers: { focusedPackage: android.foregroundApp, windowType: APPLICATION_WINDOW } }),
    async input(payload) {
      const press = payload as Press;
      await delay(HELPER_DELAYS.input);
      if (press.kind === 'tap') android.receive({ kind: 'tap', x: press.x, y: press.y });
      else
        android.receive({ kind: 'key', key: press.keyCode === BACK_KEY_CODE ? 'BACK' : `${press.keyCode}` });
      return {};
    },
    async gesture(payload) {
      const { durationMs: ms, pointers } = payload as Stroke;
      const { samples } = pointers[0];
      await delay(HELPER_DELAYS.input + ms);
      android.receive({ kind: 'swipe', from: samples[0]!, to: samples.at(-1)!, ms });
      return {};
    },
    quit: () => ({}),
  };
}

/**
 * Stands in for the app that agent-device installs, since the virtual phone runs no APK's code. It
 * answers on the port that `am instrument` names: a line in, then headers and a body out.
 */
export function addAgentDeviceHelper(phone: VirtualPhone): void {
  const requests = requestsOf(phone);
  const { commands } = phone.shell;
  const am = commands.get('am')!;

  async function answer(stream: Duplex, quit: () => void): Promise<void> {
    const [line] = (await once(createInterface(stream), 'line')) as [string];
    const [name = '', id, base64 = ''] = line.split(' ');
    const payload: unknown = base64 && JSON.parse(String(Buffer.from(base64, 'base64')));
    const { headers = {}, body = '' } = await requests[name]!(payload);
    const lines = Object.entries({ requestId: id, ok: true, ...headers }).map((pair) => pair.join('='));
    stream.end(`${[PROTOCOL, ...lines].join('\n')}\n\n${body}`);
    if (name === 'quit') quit();
  }

  commands.set('am', async (args, process) => {
    if (args[0] !== 'instrument' || !args.at(-1)?.startsWith(PACKAGE)) return am(args, process);
    if (!args.includes('sessionPort')) return fail(process, 'Only the helper that stays running is played.');
    const port = args[args.indexOf('sessionPort') + 1];
    await new Promise<void>((quit) => {
      process.signal.addEventListener('abort', () => quit());
      phone.services.set('tcp', ({ argument }) =>
        argument === port ? (stream) => void answer(stream, quit).catch(() => stream.destroy()) : undefined,
      );
      const status = [PROTOCOL, `sessionCommands=${Object.keys(requests).join()}`, 'sessionReady=true'];
      process.out(`${status.map((pair) => `INSTRUMENTATION_STATUS: ${pair}\n`).join('')}`);
      process.out('INSTRUMENTATION_STATUS_CODE: 2\n');
    });
  });
}
