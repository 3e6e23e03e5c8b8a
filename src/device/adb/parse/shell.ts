import { AdbShellProtocolId, AdbShellProtocolPacket } from '@yume-chan/adb';

export interface ShellResult {
  readonly stdout: string;
  readonly stderr: string;
  readonly exitCode: number;
}

const HEADER_BYTES = 5;

/** Reads a whole `shell,v2` stream. Undefined if it was cut before the exit code. */
export function parseShellStream(stream: Buffer): ShellResult | undefined {
  const stdout: Buffer[] = [];
  const stderr: Buffer[] = [];
  for (let at = 0; at + HEADER_BYTES <= stream.length;) {
    const id = stream[at];
    const end = at + HEADER_BYTES + stream.readUInt32LE(at + 1);
    const data = stream.subarray(at + HEADER_BYTES, end);
    if (id === AdbShellProtocolId.Stdout) stdout.push(data);
    if (id === AdbShellProtocolId.Stderr) stderr.push(data);
    if (id === AdbShellProtocolId.Exit && data[0] !== undefined) {
      const text = (parts: Buffer[]) => Buffer.concat(parts).toString();
      return { stdout: text(stdout), stderr: text(stderr), exitCode: data[0] };
    }
    at = end;
  }
  return undefined;
}

/** The `shell,v2` packets that give a command this text as the whole of its standard input. */
export function stdinPackets(text: string): Uint8Array[] {
  return [
    AdbShellProtocolPacket.serialize({ id: AdbShellProtocolId.Stdin, data: Buffer.from(text) }),
    AdbShellProtocolPacket.serialize({ id: AdbShellProtocolId.CloseStdin, data: new Uint8Array() }),
  ];
}
