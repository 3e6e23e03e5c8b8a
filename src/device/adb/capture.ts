import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { IshiftError } from '../../errors.js';
import { decodeImage } from '../../screen/image.js';
import type { Screen } from '../../screen/screen.js';
import { isBlank } from '../blank.js';
import { ByteSink } from './byte-sink.js';
import { FormatChooser, type CaptureFormat } from './capture-format.js';
import { protectedScreen } from './faults.js';
import type { CallOptions } from './link.js';
import { parseLitPanel, type Panel } from './parse/displays.js';
import { extractGzip, extractPng, holdsNoImage, parseRawFrame, warnsOfDisplays } from './parse/screencap.js';
import { showsSecureWindow } from './parse/windows.js';
import { faultOfCondition, readCondition, wake } from './readiness.js';
import type { PhoneShell } from './shell.js';

/** Enough to wake a phone, find its panel, and look once more. */
const MAX_LOOKS = 3;

/** Warnings go through gzip with the frame, or they could land in the middle of its output. */
const COMMANDS: Record<CaptureFormat, (display: string) => string> = {
  raw: (display) => `screencap${display}`,
  gzip: (display) => `screencap${display} 2>&1 | gzip -1`,
  png: (display) => `screencap -p${display}`,
};

/** The limit is twice an 8K display's frame. */
const INFLATING = { chunkSize: 1 << 20, maxOutputLength: 256_000_000 };

/** Takes frames in whichever format this phone and its link deliver soonest. The pixels are the same in all. */
export class ScreenCapturer {
  /** Known only once the default one has come into doubt. */
  panel?: Panel;
  private hasSoughtPanel = false;
  private readonly formats = new FormatChooser();
  private readonly lastLength: Record<CaptureFormat, number> = { raw: 0, gzip: 0, png: 0 };

  constructor(
    private readonly shell: PhoneShell,
    private readonly mayWake: boolean,
  ) {}

  /** One call, unless the frame is black or missing. A black one passes only if an app drew it so. */
  async capture(signal?: AbortSignal): Promise<Screen> {
    for (let look = 1; ; look++) {
      const frame = await this.shell.read((options) => this.grab(options), signal);
      if (frame && !isBlank(frame)) return frame;
      const isMended = await this.mend(signal);
      if (frame && (!isMended || look === MAX_LOOKS)) return frame;
      if (look === MAX_LOOKS) throw protectedScreen(this.shell.serial, false);
    }
  }

  /** Asks which panel is lit, and says whether that is news. */
  async findPanel(signal?: AbortSignal): Promise<boolean> {
    const before = this.panel;
    const dump = await this.shell.query('dumpsys display | grep mViewports=', signal);
    this.panel = parseLitPanel(dump) ?? before;
    this.hasSoughtPanel = true;
    return this.panel?.physicalId !== before?.physicalId;
  }

  /** Looks for why there is no picture. True if something was put right. */
  private async mend(signal?: AbortSignal): Promise<boolean> {
    const { shell } = this;
    const condition = await readCondition(shell, signal);
    const fault = faultOfCondition(shell.serial, condition);
    if (fault && !this.mayWake) throw fault;
    if (fault) await wake(shell, signal);
    else if (showsSecureWindow(condition.windows)) throw protectedScreen(shell.serial, true);
    return (await this.findPanel(signal)) || fault !== undefined;
  }

  /** Undefined if the phone sent nothing, or only words. */
  private async grab(options: CallOptions): Promise<Screen | undefined> {
    const format = this.formats.next();
    const startedAt = performance.now();
    const { output, transferMs } = await this.fetch(format, options);
    if (format === 'gzip' && output.length > 0 && holdsNoImage(output)) {
      // Android before 9 has no gzip.
      this.formats.ruleOut('gzip');
      return this.grab(options);
    }
    let frame: Screen | 'again' | undefined;
    try {
      frame = await this.decode(format, output, options.signal);
    } finally {
      if (!frame) this.formats.failed(format);
    }
    if (frame === 'again') return this.grab(options);
    if (frame) this.formats.record(format, { ms: performance.now() - startedAt, transferMs });
    return frame;
  }

  /** `again` if it has shown that another panel or format is needed. */
  private async decode(
    format: CaptureFormat,
    output: Buffer,
    signal?: AbortSignal,
  ): Promise<Screen | 'again' | undefined> {
    const bytes = format === 'gzip' ? await this.inflate(output) : output;
    const mayBeWrongPanel = !this.hasSoughtPanel && warnsOfDisplays(bytes);
    if (mayBeWrongPanel && (await this.findPanel(signal))) return 'again';
    if (holdsNoImage(bytes)) return undefined;

    const frame = format === 'png' ? await this.decodePng(bytes) : parseRawFrame(bytes);
    if (frame === 'broken') throw this.brokenFrame();
    if (frame !== 'unknown-format') return frame;
    this.formats.ruleOut('raw', 'gzip');
    return 'again';
  }

  private async fetch(
    format: CaptureFormat,
    options: CallOptions,
  ): Promise<{ output: Buffer; transferMs: number }> {
    const line = COMMANDS[format](this.panel ? ` -d ${this.panel.physicalId}` : '');
    const sink = new ByteSink(this.lastLength[format]);
    let firstAt: number | undefined;
    const transferMs = (): number => (firstAt === undefined ? 0 : performance.now() - firstAt);
    try {
      await this.shell.link.stream(`exec:${line}`, options, (chunk) => {
        firstAt ??= performance.now();
        sink.add(chunk);
      });
    } catch (error) {
      // A link too slow for a raw frame may still carry a compressed one, at the next try.
      const ranOut = error instanceof IshiftError && error.code === 'device/timeout';
      if (ranOut) this.formats.timedOut(format, { ms: options.timeoutMs, transferMs: transferMs() });
      throw error;
    }
    this.lastLength[format] = sink.bytes.length;
    return { output: sink.bytes, transferMs: transferMs() };
  }

  private inflate(bytes: Buffer): Promise<Buffer> {
    return promisify(gunzip)(extractGzip(bytes), INFLATING).catch((cause: unknown) => {
      throw this.brokenFrame(cause);
    });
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
