import { fstatSync, writeFileSync } from 'node:fs';
import { inspect, styleText } from 'node:util';
import { Presets, SingleBar } from 'cli-progress';
import prettyBytes from 'pretty-bytes';
import type { Progress } from '../model/model.js';
import { printable } from '../report/html.js';

export type Style = Parameters<typeof styleText>[0];

interface Fault {
  readonly code: string;
  readonly message: string;
  readonly remedy: string;
}

function amountOf({ done = 0, total = 0, unit }: Progress): string {
  return unit === 'bytes' ? `${prettyBytes(done)} of ${prettyBytes(total)}` : `${done} of ${total}`;
}

/** Results go to standard output and all else to standard error. Any text is safe to pass. */
export class Output {
  private bar?: SingleBar;
  private lastProgress?: string;

  constructor(readonly json: boolean) {}

  /** One result: `text` for people, or with `--json` a line holding `data`. */
  result(
    text: string,
    data: { readonly type: string; readonly [field: string]: unknown },
    style?: Style,
  ): void {
    if (this.json) this.data(data);
    else this.text(text, style);
  }

  /** A result for people only, such as a table. */
  text(text: string, style?: Style): void {
    if (!this.json) this.write(process.stdout, text, style);
  }

  /** A result for `--json` only. */
  data(data: { readonly type: string; readonly [field: string]: unknown }): void {
    if (this.json) this.write(process.stdout, JSON.stringify(data));
  }

  readonly note = (text: string): void => this.write(process.stderr, text, 'dim');

  readonly warn = (text: string): void => this.write(process.stderr, `Warning: ${text}`, 'yellow');

  /** Explains a fault on standard error. */
  fault(fault: Fault): void {
    this.write(process.stderr, `Error: ${fault.message}`, 'red');
    this.write(process.stderr, fault.remedy);
  }

  /** Shows an error's stack and cause, if the user has asked for them. */
  readonly debug = (error: unknown): void => {
    if (process.env.ISHIFT_DEBUG) this.note(inspect(error));
  };

  /** A bar on a terminal; elsewhere a line for each message and each tenth of the way. */
  readonly progress = (progress: Progress): void => {
    const { message, done = 0, total } = progress;
    if (total && process.stderr.isTTY) return this.drawBar(progress, done, total);
    const state = total ? `${message} ${Math.floor((10 * done) / total)}` : message;
    if (state !== this.lastProgress) this.note(total ? `${message}: ${amountOf(progress)}` : message);
    this.lastProgress = state;
  };

  /** Takes the progress bar off the terminal. */
  clearProgress(): void {
    this.bar?.stop();
    this.bar = undefined;
  }

  private drawBar(progress: Progress, done: number, total: number): void {
    const payload = { message: printable(progress.message), amount: amountOf(progress) };
    if (!this.bar) {
      const format = '{bar} {amount}  {message}';
      this.bar = new SingleBar({ format, barsize: 20, clearOnComplete: true, linewrap: true }, Presets.rect);
      this.bar.start(total, done, payload);
    }
    this.bar.setTotal(total);
    this.bar.update(done, payload);
    if (done >= total) this.clearProgress();
  }

  private write(stream: NodeJS.WriteStream, text: string, style?: Style): void {
    this.clearProgress();
    const safe = printable(text);
    const line = `${style ? styleText(style, safe, { stream }) : safe}\n`;
    if (stream !== process.stdout || !fstatSync(process.stdout.fd).isFile()) return void stream.write(line);
    // Node's own stream to a file ignores a short write, so a full disk could cut the last line unnoticed.
    try {
      writeFileSync(process.stdout.fd, line);
    } catch (error) {
      stream.emit('error', error);
    }
  }
}
