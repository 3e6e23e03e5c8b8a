import { execFile } from 'node:child_process';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Delays } from '../../src/phone/faults/delays.js';
import { switchOn } from '../../src/phone/index.js';
import type { privateAdb } from '../../test/support/adb.js';
import { addAgentDeviceHelper } from './agent-device-helper.js';
import type { Contender } from './contenders.js';
import { didFlow, startPhone } from './flow.js';
import { Trace } from './trace.js';

const TIMEOUT_MS = 300_000;

export interface Bench {
  readonly adbServer: Awaited<ReturnType<typeof privateAdb>>;
  readonly folder: string;
}

export interface Link {
  readonly delays: Delays;
  /** Whether the phone serves an emulator's gRPC service, to any contender that looks for one. */
  readonly hasGrpc: boolean;
}

export interface FlowRun {
  readonly ms: number;
  readonly trace: Trace;
}

/** One contender does the flow once, in a new process, on a fresh phone behind the real adb server. */
export async function runFlow(
  contender: Contender,
  { delays, hasGrpc }: Link,
  bench: Bench,
): Promise<FlowRun> {
  const { adb, env } = bench.adbServer;
  const home = await mkdtemp(join(bench.folder, 'run-'));
  const phone = await startPhone();
  try {
    switchOn(phone, 'real-delays', delays);
    addAgentDeviceHelper(phone);
    if (hasGrpc && !contender.shunsGrpc) await phone.serveGrpc(join(home, '.android', 'avd', 'running'));
    const trace = new Trace(phone, delays.transition);
    await Promise.all([adb('connect', phone.serial), phone.android.screen()]);
    const [program, ...args] = contender.command(phone.serial);
    const { stdout } = await promisify(execFile)(program, args, {
      cwd: home,
      env: { ...env, HOME: home, TMPDIR: home, ISHIFT_DATA_DIR: home, AGENT_DEVICE_NO_UPDATE_NOTIFIER: '1' },
      timeout: TIMEOUT_MS,
    });
    if (!didFlow(phone.android)) {
      throw new Error(
        `${contender.name} did not do the flow. It sent ${JSON.stringify(phone.android.inputs)}`,
      );
    }
    const { ms } = JSON.parse(stdout.trim().split('\n').at(-1)!) as { ms: number };
    return { ms, trace };
  } finally {
    await adb('disconnect', phone.serial).finally(() => phone.close());
  }
}
