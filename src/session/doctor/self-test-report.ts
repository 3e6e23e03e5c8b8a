import { createRequire } from 'node:module';
import { AdbDevice } from '../../device/adb/adb-device.js';
import { replaceFile } from '../../files.js';
import type { ModelOptions } from '../../model/model.js';
import { ScreenReader } from '../../vision/screen-reader.js';
import { openPhone } from '../held-phone.js';
import type { Phone, PhoneOptions } from '../phone.js';
import { examine, type Finding } from './finding.js';
import { SelfTest } from './self-test.js';

/** What kind of phone it is. None of these tells one phone from another of its kind. */
const PROPERTIES = {
  maker: 'getprop ro.product.manufacturer',
  model: 'getprop ro.product.model',
  android: 'getprop ro.build.version.release',
  api: 'getprop ro.build.version.sdk',
};

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/**
 * Follows `checks` with the self-test of one phone, and writes a report of both to `file`.
 * Messages may hold a serial, a path or a text from the screen, so the report has only their codes.
 */
export async function* withSelfTest(
  checks: AsyncIterable<Finding>,
  file: string,
  options: PhoneOptions & ModelOptions,
): AsyncGenerator<Finding, void> {
  const results: Pick<Finding, 'check' | 'status' | 'code'>[] = [];
  const noted = (finding: Finding): Finding => {
    results.push({ check: finding.check, status: finding.status, code: finding.code });
    return finding;
  };
  for await (const finding of checks) yield noted(finding);

  let phone: Phone | undefined;
  let measured = {};
  const reader = new ScreenReader(options);
  try {
    const connected = await examine(
      'connect',
      async () => `Testing ${(phone = await openPhone({ ...options, keepsSettings: true })).name}.`,
    );
    yield noted(connected);
    if (phone) {
      const adb = phone.device instanceof AdbDevice ? phone.device : undefined;
      const kind = await adb?.shell.queryAll(PROPERTIES, options.signal).catch(() => undefined);
      const test = new SelfTest(phone.device, reader, adb, options.signal);
      for await (const finding of test.run()) yield noted(finding);
      const grpc = adb?.grpc;
      if (grpc) {
        const status = grpc === 'used' ? 'ok' : 'warning';
        yield noted({ check: 'grpc', status, message: `The emulator's gRPC service: ${grpc}.` });
      }
      measured = {
        driver: adb ? 'adb' : 'appium',
        grpc: grpc ?? 'none',
        phone: { ...kind, ...test.figures },
        ms: test.times,
      };
      const medians = Object.entries(test.times).map(([call, times]) => `${call} ${median(times)}`);
      if (medians.length > 0)
        yield { check: 'times', status: 'ok', message: `Medians in ms: ${medians.join(', ')}.` };
    }
  } finally {
    await Promise.all([reader.close(), phone?.close()]);
  }

  const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string };
  const computer = { platform: process.platform, arch: process.arch, node: process.versions.node };
  const report = { version: 1, ishift: version, computer, ...measured, checks: results };
  yield await examine('report', async () => {
    await replaceFile(file, `${JSON.stringify(report, undefined, 2)}\n`);
    return `Wrote ${file}, which holds no serial, no path and nothing from the screen.`;
  });
}
