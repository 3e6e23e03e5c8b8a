// Finds crashes and hangs in logcat. Since Android 9, a first crash shows no dialog.

/** The parts of Android that stall on a busy emulator, through no fault of the app under test. */
export const SYSTEM_PROCESS =
  /^(system|com\.android\.(systemui|phone)|com\.google\.android\.gms\b.*|com\.(android|google\.android|sec\.android)\..*launcher.*|com\.miui\.home)$/;

/** For `grep -E`: the lines that `crashIn` reads. */
export const CRASH_LINES = 'Process: |>>> |ANR in |START u|Force finishing';

const CRASH = /\b(?:AndroidRuntime *: Process: |DEBUG *: pid: .*>>> )([\w.]+)/;
const HANG = /\bActivityManager *: ANR in ([\w.]+)/;
const ACTIVITY =
  /\bActivity(?:Task)?Manager *: .*(?:\bcmp=|Force finishing activity |ANR in \S+ \()([\w.]+)\//;

export function describeCrash(process: string, hasCrashed: boolean): string {
  return `${process} ${hasCrashed ? 'has crashed' : "isn't responding"}`;
}

/** The first crash or hang of an app that the log shows to have been started or in front. */
export function crashIn(lines: readonly string[]): string | undefined {
  const used = new Set(lines.map((line) => ACTIVITY.exec(line)?.[1]));
  for (const line of lines) {
    const app = (CRASH.exec(line) ?? HANG.exec(line))?.[1];
    if (app && used.has(app) && !SYSTEM_PROCESS.test(app)) return `${describeCrash(app, CRASH.test(line))}.`;
  }
  return undefined;
}
