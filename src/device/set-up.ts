/** Brings a phone to a known state before a test, and says what went wrong after one. */
export interface SetUp {
  /** Installs an APK from this computer, over any version that is there. */
  install(apk: string, signal?: AbortSignal): Promise<void>;
  /** Stops an app and deletes its data. */
  clear(packageName: string, signal?: AbortSignal): Promise<void>;
  stop(packageName: string, signal?: AbortSignal): Promise<void>;
  /** Notes where logcat has got to, without clearing it. */
  markLog(signal?: AbortSignal): Promise<string>;
  /** Says which app has crashed or hung since the last `markLog`, if any has. */
  findCrash(signal?: AbortSignal): Promise<string | undefined>;
  /** The last lines of logcat, from any mark on. */
  logTail(signal?: AbortSignal, mark?: string): Promise<string>;
}

const TAIL_LINES = 200;
const MAX_LINE_LENGTH = 1000;

/** Long lines are dropped whole, since a cut could leave a part of a secret that redaction would miss. */
export function tailOf(log: string): string {
  const lines = log.trimEnd().split(/\r*\n/).slice(-TAIL_LINES);
  return lines
    .map((line) => (line.length > MAX_LINE_LENGTH ? `(${line.length} characters)` : line))
    .join('\n');
}
