import { createInterface, type Interface } from 'node:readline';
import { aborted } from 'node:util';
import { printable } from '../report/html.js';

/** Asks yes-or-no questions on standard error. Answers may be typed or piped; with none left, it is no. */
class Asker {
  private input?: { reader: Interface; lines: AsyncIterator<string> };

  async confirm(question: string, signal: AbortSignal): Promise<boolean> {
    signal.throwIfAborted();
    if (!this.input) {
      // Leaving line editing to the terminal keeps Ctrl-C a signal.
      const reader = createInterface({ input: process.stdin, terminal: false });
      this.input = { reader, lines: reader[Symbol.asyncIterator]() };
    }
    process.stderr.write(`${printable(question)} [y/N] `);
    const answer = await Promise.race([this.input.lines.next(), aborted(signal, this).then(() => undefined)]);
    if (!process.stdin.isTTY || answer?.done !== false) process.stderr.write('\n');
    signal.throwIfAborted();
    return answer?.done === false && /^y(es)?$/i.test(answer.value.trim());
  }

  close(): void {
    this.input?.reader.close();
  }
}

/** There is only one, since two would each take the same answer. */
export const asker = new Asker();
