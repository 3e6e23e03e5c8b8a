import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { IshiftError, messageOf } from '../errors.js';
import { serveAsDevice } from './adb/as-device.js';
import { serveAsServer } from './adb/as-server.js';
import { Forwards } from './adb/forwards.js';
import { withStreamedInstall } from './adb/install.js';
import { readExactly } from './adb/read.js';
import { standardServices, type Endpoint, type Service } from './adb/services.js';
import { syncService } from './adb/sync.js';
import { EmulatorController } from './emulator/controller.js';
import type { EmulatorServer } from './emulator/server.js';
import { standardCommands } from './shell/commands.js';
import { getevent, withTouchLayout } from './shell/getevent.js';
import { logCommandsOf } from './shell/logcat.js';
import { Shell } from './shell/shell.js';
import type { Android } from './system/android.js';
import { Touchscreen } from './system/touchscreen.js';
import { UiAutomator2 } from './uiautomator2/server.js';

const LOOPBACK = '127.0.0.1';

/** An Android on one loopback port, which answers both as a device and as an adb server. */
export class VirtualPhone implements Endpoint {
  readonly shell: Shell;
  readonly services: Map<string, Service>;
  readonly uiautomator2: UiAutomator2;
  readonly touchscreen: Touchscreen;
  /** What its gRPC service does, once `serveGrpc` has started that. */
  readonly emulator: EmulatorController;
  /** A real adb server learns of a change only when it next connects: see `dropConnections`. */
  state: Endpoint['state'] = 'device';
  readonly neighbours = new Map<string, 'offline' | 'unauthorized'>();
  /** Replaces its serial on its own server. */
  alias?: string;
  port = 0;

  private grpc?: EmulatorServer;
  private readonly sockets = new Set<Socket>();
  private readonly forwards: Forwards = new Forwards(this, (socket) => this.track(socket));
  private readonly listener = createServer({ noDelay: true }, (socket) => {
    this.track(socket);
    this.serve(socket).catch(() => socket.destroy());
  });

  constructor(readonly android: Android) {
    this.shell = new Shell(android, standardCommands());
    for (const [name, command] of logCommandsOf(android)) this.shell.commands.set(name, command);
    this.services = standardServices(this.shell);
    this.services.set('exec', withStreamedInstall(this.services.get('exec')!, this.shell));
    this.services.set('sync', syncService(android.storage.files));
    this.uiautomator2 = new UiAutomator2(android, this.shell);
    this.services.set('tcp', this.uiautomator2.service);
    this.shell.commands.set('am', this.uiautomator2.extend(this.shell.commands.get('am')!));
    this.touchscreen = new Touchscreen(android);
    this.emulator = new EmulatorController(android, this.touchscreen);
    this.shell.commands.set('getevent', getevent(this.touchscreen));
    this.shell.commands.set(
      'dumpsys',
      withTouchLayout(this.shell.commands.get('dumpsys')!, this.touchscreen),
    );
  }

  /** Its name on any adb server, and the address that `adb connect` takes. */
  get serial(): string {
    return this.alias ?? `${LOOPBACK}:${this.port}`;
  }

  /** Its own adb server. */
  get server(): { host: string; port: number } {
    return { host: LOOPBACK, port: this.port };
  }

  get openConnections(): number {
    return this.sockets.size;
  }

  async listen(port: number): Promise<void> {
    try {
      await once(this.listener.listen(port, LOOPBACK), 'listening');
    } catch (cause) {
      throw new IshiftError(
        'environment/port-unavailable',
        `The virtual phone cannot listen on port ${port}: ${messageOf(cause)}`,
        'Choose another port, or 0 for any free one.',
        { cause },
      );
    }
    this.port = (this.listener.address() as AddressInfo).port;
  }

  /** Serves an emulator's gRPC service too, on a port of its own, with its discovery file in `folder`. */
  async serveGrpc(folder: string): Promise<EmulatorServer> {
    const { serveEmulator } = await import('./emulator/server.js');
    return (this.grpc = await serveEmulator(this.emulator, this.port, folder));
  }

  /** As if the cable were pulled and put back. */
  dropConnections(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.listener.close(resolve));
    this.forwards.close();
    this.dropConnections();
    await Promise.all([closed, this.grpc?.close()]);
  }

  private track(socket: Socket): void {
    this.sockets.add(socket);
    socket.on('close', () => this.sockets.delete(socket)).on('error', () => socket.destroy());
  }

  /** A server greets a device with CNXN, while a client's request starts with four hexadecimal digits. */
  private async serve(socket: Socket): Promise<void> {
    const start = await readExactly(socket, 4);
    if (String(start) === 'CNXN') await serveAsDevice(socket, start, this);
    else await serveAsServer(socket, start, this, this.forwards);
  }
}
