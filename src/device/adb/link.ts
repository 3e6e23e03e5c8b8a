import { setImmediate as nextTurn } from 'node:timers/promises';
import { AdbServerClient, raceSignal } from '@yume-chan/adb';
import { AdbServerNodeTcpConnector } from '@yume-chan/adb-server-node-tcp';
import { disconnected, faultOfRequest, timedOut } from './faults.js';
import { ShellStreamReader, type ShellResult } from './parse/shell.js';
import type { AdbServer } from './server.js';

export interface CallOptions {
  readonly timeoutMs: number;
  readonly signal?: AbortSignal;
  /** Bytes to send to the service. */
  readonly input?: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Runs one exchange on a socket of its own, which is gone once the exchange ends in any way. */
async function exchange<T>(
  server: AdbServer,
  serial: string | undefined,
  { timeoutMs, signal }: CallOptions,
  talk: (client: AdbServerClient) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const ending = new AbortController();
  const cancel = () => ending.abort(signal?.reason);
  signal?.addEventListener('abort', cancel);
  const timer = setTimeout(() => ending.abort(timedOut(serial ?? 'The adb server', timeoutMs)), timeoutMs);

  const connector = new AdbServerNodeTcpConnector(server);
  const connect = connector.connect.bind(connector);
  connector.connect = async () => {
    const connection = await connect({ signal: ending.signal });
    // The library leaves a read pending for ever when its socket is reset.
    void connection.closed
      .then(() => nextTurn())
      .then(() => ending.abort(disconnected(serial ?? 'the adb server')));
    return connection;
  };

  try {
    return await raceSignal(() => talk(new AdbServerClient(connector)), ending.signal);
  } catch (cause) {
    signal?.throwIfAborted();
    throw faultOfRequest(ending.signal.reason ?? cause, server, serial);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
    ending.abort();
  }
}

/** Asks the server itself, as in `host:devices-l`. */
export function askServer(server: AdbServer, request: string, options: CallOptions): Promise<string> {
  return exchange(server, undefined, options, async (client) =>
    (await client.createConnection(request)).readString(),
  );
}

/** The services of one phone. Each call has a deadline, and none is retried here. */
export class AdbLink {
  constructor(
    readonly server: AdbServer,
    readonly serial: string,
  ) {}

  /** Opens a service and hands over its output as it comes, until the phone closes it. */
  stream(service: string, options: CallOptions, onData: (chunk: Uint8Array) => void): Promise<void> {
    return exchange(this.server, this.serial, options, async (client) => {
      const connection = await client.createConnection(`host:transport:${this.serial}`);
      await connection.writeString(service);
      await connection.readOkay();
      const { readable, writable } = connection.release();
      const writer = writable.getWriter();
      const send = async () => {
        for await (const chunk of options.input ?? []) await writer.write(chunk);
      };
      const receive = async () => {
        for await (const chunk of readable) onData(chunk);
      };
      // The phone may answer and hang up before the input is known to have ended.
      const received = receive();
      await Promise.race([received, send().then(() => received)]);
    });
  }

  /** A command's bytes, with standard error mixed in and no exit code. adbd passes them through a terminal, which is slow. */
  async exec(line: string, options: CallOptions): Promise<Buffer> {
    const chunks: Uint8Array[] = [];
    await this.stream(`exec:${line}`, options, (chunk) => chunks.push(chunk));
    return Buffer.concat(chunks);
  }

  /** Runs a command with no terminal, and hands over its standard output as it comes. */
  async pipe(
    line: string,
    options: CallOptions,
    onOutput: (bytes: Uint8Array) => void,
  ): Promise<Omit<ShellResult, 'stdout'>> {
    const reader = new ShellStreamReader(onOutput);
    await this.stream(`shell,v2,raw:${line}`, options, (chunk) => reader.add(chunk));
    const { stderr, exitCode } = reader;
    if (exitCode === undefined) throw disconnected(this.serial);
    return { stderr, exitCode };
  }

  async shell(line: string, options: CallOptions): Promise<ShellResult> {
    const chunks: Uint8Array[] = [];
    const result = await this.pipe(line, options, (chunk) => chunks.push(chunk));
    return { ...result, stdout: Buffer.concat(chunks).toString() };
  }
}
