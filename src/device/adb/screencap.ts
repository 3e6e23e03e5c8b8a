import { createHash } from 'node:crypto';
import { IshiftError } from '../../errors.js';
import { decodeImage } from '../../screen/image.js';
import type { Screen } from '../../screen/screen.js';
import { ByteSink } from './byte-sink.js';
import type { CallOptions } from './link.js';
import type { Panel } from './parse/displays.js';
import { extractPng, holdsNoImage, parseDigest, parseRawFrame, warnsOfDisplays } from './parse/screencap.js';
import type { PhoneShell } from './shell.js';

/** Making a PNG takes a phone about 300 ms. USB 2 carries a raw frame in as long, so only slower links gain. */
const SLOW_TRANSFER_MS = 600;

/** One slow transfer may be this computer stalling. */
const SLOW_TRANSFERS = 2;

export interface Shot {
  /** Undefined if the phone sent nothing, or only words. */
  readonly screen?: Screen;
  /** Of a raw frame: what `Screencap.digest` gives while the phone shows these very pixels. */
  readonly digest?: string;
  /** Whether the phone said that it has other panels. */
  readonly mayBeWrongPanel: boolean;
}

/** Runs `screencap`, once for each call. Frames are raw, unless the phone's format or a slow link needs PNGs. */
export class Screencap {
  /** Known only once the default one has come into doubt. */
  panel?: Panel;
  private needsPng = false;
  private canDigest = true;
  private slowTransfers = 0;
  private lastLength = 0;

  constructor(private readonly shell: PhoneShell) {}

  get hasDigests(): boolean {
    return this.canDigest && !this.needsPng;
  }

  /** `onRead` hears that the phone has read its screen, and has begun to send it. */
  async take(options: CallOptions, onRead?: () => void): Promise<Shot> {
    const isPng = this.needsPng;
    const { bytes, stderr, digest } = await this.fetch(isPng, options, onRead);
    const mayBeWrongPanel = warnsOfDisplays(Buffer.from(stderr)) || warnsOfDisplays(bytes);
    if (holdsNoImage(bytes)) return { mayBeWrongPanel };
    if (isPng) return { screen: await this.decodePng(bytes), mayBeWrongPanel };

    const screen = parseRawFrame(bytes);
    if (screen === 'broken') throw this.brokenFrame();
    if (screen !== 'unknown-format') return { screen, digest, mayBeWrongPanel };
    this.needsPng = true;
    return this.take(options, onRead);
  }

  /** The digest of a raw frame, worked out on the phone. Undefined if the phone cannot make one. */
  async digest(options: CallOptions): Promise<string | undefined> {
    const { stdout } = await this.shell.link.shell(`screencap${this.display} | md5sum`, options);
    const digest = parseDigest(stdout);
    this.canDigest &&= digest !== undefined;
    return digest;
  }

  private get display(): string {
    return this.panel ? ` -d ${this.panel.physicalId}` : '';
  }

  private async fetch(
    isPng: boolean,
    options: CallOptions,
    onRead?: () => void,
  ): Promise<{ bytes: Buffer; stderr: string; digest: string }> {
    const sink = new ByteSink(isPng ? 0 : this.lastLength);
    // Every Android has `md5sum`. It only has to tell two frames apart, so its weakness does not matter.
    const hash = createHash('md5');
    let firstAt: number | undefined;
    try {
      const line = `screencap${isPng ? ' -p' : ''}${this.display}`;
      const { stderr } = await this.shell.link.pipe(line, options, (chunk) => {
        if (firstAt === undefined) onRead?.();
        firstAt ??= performance.now();
        sink.add(chunk);
        hash.update(chunk);
      });
      const isSlow = firstAt !== undefined && performance.now() - firstAt > SLOW_TRANSFER_MS;
      this.slowTransfers = isSlow ? this.slowTransfers + 1 : 0;
      this.needsPng ||= this.slowTransfers >= SLOW_TRANSFERS;
      this.lastLength = sink.bytes.length;
      return { bytes: sink.bytes, stderr, digest: hash.digest('hex') };
    } catch (error) {
      // A link too slow for a raw frame may still carry a PNG, at the next try.
      const ranOut = error instanceof IshiftError && error.code === 'device/timeout';
      this.needsPng ||= ranOut && firstAt !== undefined;
      throw error;
    }
  }

  private async decodePng(bytes: Buffer): Promise<Screen> {
    const png = extractPng(bytes);
    if (!png) throw this.brokenFrame();
    // A wide-gamut phone's raw frames are not converted either, and a change of format must not look like motion.
    return decodeImage(png, 'The screenshot', { ignoreIcc: true }).catch((cause: unknown) => {
      throw this.brokenFrame(cause);
    });
  }

  private brokenFrame(cause?: unknown): IshiftError {
    return new IshiftError(
      'device/capture-failed',
      `${this.shell.serial} did not send a whole screenshot.`,
      'Check the cable or the network, and try again.',
      { cause },
    );
  }
}
