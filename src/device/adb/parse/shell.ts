import { AdbShellProtocolId, AdbShellProtocolPacket } from '@yume-chan/adb';

export interface ShellResult {
  readonly stdout: string;
  readonly stderr: string;
  readonly exitCode: number;
}

const HEADER_BYTES = 5;

/** Splits a `shell,v2` stream as it arrives, wherever its chunks end. Standard output is handed on uncopied. */
export class ShellStreamReader {
  /** Undefined if the stream was cut before it. */
  exitCode?: number;
  private readonly errors: Uint8Array[] = [];
  private readonly header = Buffer.alloc(HEADER_BYTES);
  private headerLength = 0;
  private left = 0;

  constructor(private readonly onOutput: (bytes: Uint8Array) => void) {}

  get stderr(): string {
    return Buffer.concat(this.errors).toString();
  }

  add(chunk: Uint8Array): void {
    for (let at = 0; at < chunk.length;) {
      if (this.left === 0) {
        this.header[this.headerLength] = chunk[at++]!;
        this.headerLength = (this.headerLength + 1) % HEADER_BYTES;
        if (this.headerLength === 0) this.left = this.header.readUInt32LE(1);
        continue;
      }
      const data = chunk.subarray(at, at + this.left);
      at += data.length;
      this.left -= data.length;
      const id = this.header[0];
      if (id === AdbShellProtocolId.Stdout) this.onOutput(data);
      if (id === AdbShellProtocolId.Stderr) this.errors.push(data);
      if (id === AdbShellProtocolId.Exit) this.exitCode ??= data[0];
    }
  }
}

/** The `shell,v2` packets that give a command this text as the whole of its standard input. */
export function stdinPackets(text: string): Uint8Array[] {
  return [
    AdbShellProtocolPacket.serialize({ id: AdbShellProtocolId.Stdin, data: Buffer.from(text) }),
    AdbShellProtocolPacket.serialize({ id: AdbShellProtocolId.CloseStdin, data: new Uint8Array() }),
  ];
}
