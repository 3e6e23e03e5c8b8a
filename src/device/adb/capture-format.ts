/** From the least work for the phone to the most. */
const FORMATS = ['raw', 'gzip', 'png'] as const;
export type CaptureFormat = (typeof FORMATS)[number];

export interface Timing {
  /** From asking for a frame to having its pixels. */
  readonly ms: number;
  /** From its first byte to its last. */
  readonly transferMs: number;
}

/** A phone cannot compress a frame in less than this, so no other format is tried while raw frames arrive sooner. */
const QUICK_TRANSFER_MS = 150;

/** One slow transfer may be this computer stalling. One slower than this is blamed on the link. */
const PLAINLY_SLOW_MS = 1000;

/** A format is judged by the best of this many captures, since a stall only ever adds time. */
const MEMORY = 3;

/** A slower format is tried again once this many times its cost has been spent, so trials cost a few percent. */
const RETRIAL_RATIO = 40;

/** Finds the quickest format by timing the captures that are needed anyway. */
export class FormatChooser {
  private usable: readonly CaptureFormat[] = FORMATS;
  private readonly timings: Record<CaptureFormat, Timing[]> = { raw: [], gzip: [], png: [] };
  private readonly lastUsed: Record<CaptureFormat, number> = { raw: 0, gzip: 0, png: 0 };
  private spentMs = 0;

  next(): CaptureFormat {
    if (this.usable.includes('raw') && !this.isLinkSlow()) return 'raw';
    const isDue = (format: CaptureFormat): boolean =>
      this.timings[format].length === 0 ||
      this.spentMs - this.lastUsed[format] >= RETRIAL_RATIO * this.best(format, 'ms');
    return (
      this.usable.find(isDue) ?? this.usable.toSorted((a, b) => this.best(a, 'ms') - this.best(b, 'ms'))[0]!
    );
  }

  record(format: CaptureFormat, timing: Timing): void {
    this.timings[format] = [...this.timings[format], timing].slice(-MEMORY);
    this.lastUsed[format] = this.spentMs += timing.ms;
  }

  /** Earlier timings no longer count, since the link has changed. */
  timedOut(format: CaptureFormat, timing: Timing): void {
    this.timings[format] = [];
    this.record(format, timing);
  }

  /** A compressed format that gave no picture counts as slower than raw, until its next trial. */
  failed(format: CaptureFormat): void {
    if (format === 'raw') return;
    this.timings[format] = [{ ms: 2 * this.best('raw', 'ms'), transferMs: 0 }];
    this.lastUsed[format] = this.spentMs;
  }

  /** Every phone can send a PNG. */
  ruleOut(...formats: Exclude<CaptureFormat, 'png'>[]): void {
    this.usable = this.usable.filter((format) => !formats.some((each) => each === format));
  }

  private isLinkSlow(): boolean {
    const { length } = this.timings.raw;
    return length > 0 && this.best('raw', 'transferMs') > (length > 1 ? QUICK_TRANSFER_MS : PLAINLY_SLOW_MS);
  }

  private best(format: CaptureFormat, measure: keyof Timing): number {
    return Math.min(...this.timings[format].map((timing) => timing[measure]));
  }
}
