import { IshiftError } from '../errors.js';

/** Puts back one change. It takes no signal, since it must also run after Ctrl-C. */
export type Undo = () => Promise<void>;

export interface Coordinates {
  readonly latitude: number;
  readonly longitude: number;
}

/** Brings a phone to a known state before a test, and says what went wrong after one. */
export interface SetUp {
  /** Installs an APK from this computer, over any version that is there. */
  install(apk: string, signal?: AbortSignal): Promise<void>;
  /** Stops an app and deletes its data. */
  clear(packageName: string, signal?: AbortSignal): Promise<void>;
  stop(packageName: string, signal?: AbortSignal): Promise<void>;
  /** Opens a link in `app`, or else in whichever app takes it. */
  openLink(link: string, app?: string, signal?: AbortSignal): Promise<void>;
  /** These three tell `onChange` how to put the phone back as it was. */
  permit(
    app: string,
    permission: string,
    granted: boolean,
    onChange: (undo: Undo) => void,
    signal?: AbortSignal,
  ): Promise<void>;
  rotate(
    orientation: 'portrait' | 'landscape',
    onChange: (undo: Undo) => void,
    signal?: AbortSignal,
  ): Promise<void>;
  locate(place: Coordinates, onChange: (undo: Undo) => void, signal?: AbortSignal): Promise<void>;
  /** Notes where logcat has got to, without clearing it. */
  markLog(signal?: AbortSignal): Promise<string>;
  /** Says which app has crashed or hung since the last `markLog`, if any has. */
  findCrash(signal?: AbortSignal): Promise<string | undefined>;
  /** The last lines of logcat, from any mark on. */
  logTail(signal?: AbortSignal, mark?: string): Promise<string>;
}

export function noAppForLink(serial: string): IshiftError {
  return new IshiftError(
    'input/bad-link',
    `No app on ${serial} opens the link.`,
    'Install the app, or correct the link.',
  );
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
