import { randomUUID } from 'node:crypto';
import { open } from 'node:fs/promises';
import { IshiftError, messageOf } from '../../errors.js';
import { CRASH_LINES, crashIn } from '../crashes.js';
import { tailOf, type SetUp } from '../set-up.js';
import { quote } from './commands.js';
import { locate, openLink, permit, rotate } from './environment.js';
import { disconnected } from './faults.js';
import type { AdbLink } from './link.js';
import { PhoneShell } from './shell.js';
import { userFlag } from './user.js';

/** Android compiles an app as it installs it, which takes minutes on a slow emulator. */
const INSTALL_TIMEOUT_MS = 600_000;

/** adbd logs each shell line and UnicodeIME each key, so both could show a secret in another form. */
const READ_LOG = "logcat -d -v threadtime -t 2000 adbd:S UnicodeIME:S '*:I'";

/** With times since the epoch, a line stays the same when the time zone changes. */
const READ_CRASHES = `logcat -d -v epoch AndroidRuntime:E DEBUG:F ActivityManager:I ActivityTaskManager:I '*:S' | grep -E '${CRASH_LINES}'`;

const INSTALL_REMEDIES: readonly [failure: RegExp, remedy: string][] = [
  [/UPDATE_INCOMPATIBLE|VERSION_DOWNGRADE/, 'Uninstall the version that is on the phone first.'],
  [/NO_MATCHING_ABIS|OLDER_SDK/, "Build the APK for this phone's processor and Android version."],
  [/INSUFFICIENT_STORAGE|not enough space/, 'Free some space on the phone.'],
  [/USER_RESTRICTED/, 'Turn on "Install via USB" in the developer options.'],
];

function badApk(apk: string, problem: string, cause?: unknown): IshiftError {
  return new IshiftError(
    'input/bad-apk',
    `${apk} cannot be installed: ${problem}`,
    'Build the app first, and give one signed APK, not a bundle or a split.',
    { cause },
  );
}

export class AdbSetUp implements SetUp {
  /** Crashes are logged in a buffer of their own, which can outlast the mark. So the old ones are remembered. */
  private crashLinesAtMark?: string[];

  constructor(
    private readonly link: AdbLink,
    private readonly timeoutMs: number,
  ) {}

  async install(apk: string, signal?: AbortSignal): Promise<void> {
    const reply = await this.upload(apk, signal);
    if (/^Success/m.test(reply)) return;
    if (reply === '') throw disconnected(this.link.serial);
    const failure = /^(Failure|.*Exception:).*/m.exec(reply)?.[0] ?? reply;
    if (/INSTALL_PARSE_FAILED|INVALID_APK|MISSING_SPLIT/.test(failure)) throw badApk(apk, failure);
    throw new IshiftError(
      'device/install-failed',
      `${this.link.serial} refused ${apk}: ${failure}`,
      INSTALL_REMEDIES.find(([pattern]) => pattern.test(failure))?.[1] ?? 'Try it with "adb install -r -t".',
    );
  }

  async clear(packageName: string, signal?: AbortSignal): Promise<void> {
    const user = await userFlag(this.phoneShell(), signal);
    const reply = await this.shell(`pm clear ${user} ${quote(packageName)}`, signal);
    if (/^Success/m.test(reply)) return;
    if ((await this.shell(`pm path ${user} ${quote(packageName)}`, signal)) === '') {
      throw new IshiftError(
        'input/unknown-app',
        `${packageName} is not installed on ${this.link.serial}, so it cannot be cleared.`,
        'Install it, or correct its name. "adb shell pm list packages" lists them all.',
      );
    }
    throw new IshiftError(
      'device/clear-refused',
      `${this.link.serial} refused to clear ${packageName}: ${/^.*Exception:.*/m.exec(reply)?.[0] ?? reply}`,
      'Some makers forbid this over adb. Look in the developer options for a security setting, or use an emulator.',
    );
  }

  async stop(packageName: string, signal?: AbortSignal): Promise<void> {
    await this.shell(`am force-stop --user current ${quote(packageName)}`, signal);
  }

  readonly openLink: SetUp['openLink'] = (...given) => openLink(this.phoneShell(), ...given);
  readonly permit: SetUp['permit'] = (...given) => permit(this.phoneShell(), ...given);
  readonly rotate: SetUp['rotate'] = (...given) => rotate(this.phoneShell(), ...given);
  readonly locate: SetUp['locate'] = (...given) => locate(this.phoneShell(), ...given);

  /** A line in the log itself does not depend on the phone's clock or time zone. */
  async markLog(signal?: AbortSignal): Promise<string> {
    const mark = `start-${randomUUID()}`;
    this.crashLinesAtMark = undefined;
    this.crashLinesAtMark = await this.readLines(`log -t ishift ${mark}; ${READ_CRASHES}`, signal);
    return mark;
  }

  async findCrash(signal?: AbortSignal): Promise<string | undefined> {
    if (!this.crashLinesAtMark) return undefined;
    const lines = await this.readLines(READ_CRASHES, signal);
    for (const old of this.crashLinesAtMark) if (lines.includes(old)) lines.splice(lines.indexOf(old), 1);
    return crashIn(lines);
  }

  async logTail(signal?: AbortSignal, mark?: string): Promise<string> {
    const lines = (await this.shell(READ_LOG, signal)).split('\n');
    // A mark that has left the log is older than all that is in it.
    return tailOf(lines.slice(mark ? lines.findIndex((line) => line.includes(mark)) + 1 : 0).join('\n'));
  }

  private phoneShell(): PhoneShell {
    return new PhoneShell(this.link, this.timeoutMs);
  }

  private async readLines(line: string, signal?: AbortSignal): Promise<string[]> {
    return (await this.phoneShell().query(line, signal)).split('\n');
  }

  private async shell(line: string, signal?: AbortSignal): Promise<string> {
    const { stdout, stderr } = await this.link.shell(line, { timeoutMs: this.timeoutMs, signal });
    return `${stdout}\n${stderr}`.trim();
  }

  /** Streams the APK to the package manager, as `adb install` does, and gives its reply. */
  private async upload(apk: string, signal?: AbortSignal): Promise<string> {
    const file = await open(apk).catch((cause: unknown) => {
      throw badApk(apk, messageOf(cause), cause);
    });
    try {
      const stats = await file.stat();
      if (!stats.isFile() || stats.size === 0) throw badApk(apk, 'it is empty, or not a file.');
      const options = { timeoutMs: INSTALL_TIMEOUT_MS, signal, input: file.createReadStream() };
      return String(await this.link.exec(`cmd package install -r -t -S ${stats.size}`, options)).trim();
    } finally {
      await file.close();
    }
  }
}
