import { readdir, readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { systemCodeOf } from '../../errors.js';

/** Where an emulator's gRPC service listens on this computer's loopback address. */
export interface Endpoint {
  readonly port: number;
  readonly token?: string;
}

/** Where an emulator may keep its discovery file. It uses the first of them that it can. */
export function discoveryFolders(env: NodeJS.ProcessEnv, platform = process.platform): string[] {
  const home = env.HOME || homedir();
  const under = (root: string | undefined, ...names: string[]) => (root ? [join(root, ...names)] : []);
  const runtime =
    platform === 'win32'
      ? under(env.LOCALAPPDATA, 'Temp')
      : platform === 'darwin'
        ? under(home, 'Library', 'Caches', 'TemporaryItems')
        : [...under(env.XDG_RUNTIME_DIR), `/run/user/${process.getuid?.()}`];
  const android = [
    ...under(env.ANDROID_EMULATOR_HOME),
    ...[env.ANDROID_PREFS_ROOT, env.ANDROID_SDK_HOME, home].flatMap((root) => under(root, '.android')),
  ];
  return [...runtime, ...android].map((root) => join(root, 'avd', 'running'));
}

/** The `key=value` lines of a discovery file. A token ends in `=` itself. */
export function parseDiscovery(text: string): Map<string, string> {
  return new Map([...text.matchAll(/^([\w.]+) *= *(.*)$/gm)].map(([, key, value]) => [key!, value!.trim()]));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCodeOf(error) === 'EPERM';
  }
}

/** The key and the value by which a discovery file would name the phone with this serial. */
function identityOf(serial: string): [key: string, port: string] | undefined {
  const [, console, adb] = /^(?:emulator-(\d+)|(?:127\.0\.0\.1|localhost):(\d+))$/.exec(serial) ?? [];
  return console ? ['port.serial', console] : adb ? ['port.adb', adb] : undefined;
}

/** The service of the emulator with this serial, if it runs on this computer and has one. */
export async function findEndpoint(serial: string, env: NodeJS.ProcessEnv): Promise<Endpoint | undefined> {
  const identity = identityOf(serial);
  if (!identity) return undefined;
  for (const folder of discoveryFolders(env)) {
    for (const name of await readdir(folder).catch(() => [])) {
      // An emulator that crashed leaves its file behind, and the next one takes the same ports.
      const pid = Number(/^pid_(\d{1,9})\.ini$/.exec(name)?.[1]);
      if (!pid || !isRunning(pid)) continue;
      const entries = parseDiscovery(await readFile(join(folder, name), 'utf8').catch(() => ''));
      const port = Number(entries.get('grpc.port'));
      const isPort = Number.isInteger(port) && port > 0 && port <= 65_535;
      if (isPort && entries.get(identity[0]) === identity[1])
        return { port, token: entries.get('grpc.token') || undefined };
    }
  }
  return undefined;
}
