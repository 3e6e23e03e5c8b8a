import pRetry from 'p-retry';
import type { LoopOptions } from '../agent/options.js';
import { settle } from '../device/settle.js';
import type { Phone } from './phone.js';

/** What is done to the phone before a run. */
export interface Setup {
  readonly install: readonly string[];
  readonly clear: readonly string[];
  readonly launch?: string;
}

type Options = Pick<LoopOptions, 'settling' | 'signal'> & { readonly setup?: Setup };

/** The home screen is often showing already, and then no change will come. */
const HOME_CHANGE_MS = 500;
const HOME_RETRIES = { retries: 2, minTimeout: 250, maxRetryTime: 10_000 };

/** Leaves whatever the last run left. It throws if the phone is of no more use. */
export async function goHome({ device, lost }: Phone, { settling, signal }: Options): Promise<void> {
  lost?.throwIfAborted();
  const press = async (): Promise<void> => {
    // The last run may have ended on a screen that forbids capture.
    const before = await device.capture(signal).catch(() => undefined);
    await device.perform({ kind: 'PRESS', key: 'home' }, before ?? { width: 1, height: 1 }, signal);
    await settle(device, before, { changeTimeoutMs: HOME_CHANGE_MS, ...settling, signal });
  };
  // Unlike a run's gestures, this one is safe to repeat.
  await pRetry(press, { ...HOME_RETRIES, signal });
}

/** `installed` holds the APKs that the phone has been given already. */
export async function setUp(
  { device }: Phone,
  { setup, settling, signal }: Options,
  installed: Set<string>,
): Promise<void> {
  const { install = [], clear = [], launch } = setup ?? {};
  for (const apk of install) {
    if (!installed.has(apk)) await device.setUp.install(apk, signal);
    installed.add(apk);
  }
  for (const app of clear) await device.setUp.clear(app, signal);
  if (launch === undefined) return;
  if (!clear.includes(launch)) await device.setUp.stop(launch, signal);
  const before = await device.capture(signal);
  await device.perform({ kind: 'OPEN', app: launch }, before, signal);
  await settle(device, before, { ...settling, signal });
}
