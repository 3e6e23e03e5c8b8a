import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { IshiftError, messageOf, systemCodeOf } from '../../errors.js';

/** Where an adb server listens. */
export type AdbServer = { readonly host: string; readonly port: number } | { readonly path: string };

const LOOPBACK = '127.0.0.1';
const DEFAULT_PORT = 5037;
const START_TIMEOUT_MS = 30_000;

function badSetting(name: string, value: string, example: string): IshiftError {
  return new IshiftError(
    'environment/adb-setting',
    `${name} is ${JSON.stringify(value)}, which names no adb server.`,
    `Unset it, or give a value such as ${example}.`,
  );
}

function portOf(text = ''): number | undefined {
  return /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= 65_535 ? Number(text) : undefined;
}

function parseSocket(socket: string): AdbServer {
  const path = /^(?:localfilesystem|local):(.+)$/.exec(socket)?.[1];
  if (path) return { path };
  const [, ipv6, host, digits] = /^tcp:(?:(?:\[(.+)\]|([^:]+)):)?(\d+)$/.exec(socket) ?? [];
  const port = portOf(digits);
  if (!port) throw badSetting('ADB_SERVER_SOCKET', socket, 'tcp:localhost:5037');
  return { host: ipv6 ?? host ?? LOOPBACK, port };
}

/** The server that `adb` itself would use. */
export function serverFromEnvironment(env: NodeJS.ProcessEnv): AdbServer {
  const socket = env.ADB_SERVER_SOCKET?.trim();
  if (socket) return parseSocket(socket);
  const digits = env.ANDROID_ADB_SERVER_PORT?.trim() || String(DEFAULT_PORT);
  const port = portOf(digits);
  if (!port) throw badSetting('ANDROID_ADB_SERVER_PORT', digits, '5037');
  return { host: env.ANDROID_ADB_SERVER_ADDRESS?.trim() || LOOPBACK, port };
}

export function describeServer(server: AdbServer): string {
  return 'path' in server ? server.path : `${server.host}:${server.port}`;
}

export function isLocal(server: AdbServer): boolean {
  return 'path' in server || [LOOPBACK, 'localhost'].includes(server.host);
}

/** Where Android Studio puts the SDK on Windows, macOS and Linux. It sets no variable, and adds nothing to PATH. */
function studioSdks({ LOCALAPPDATA: local, HOME: home }: NodeJS.ProcessEnv): (string | undefined)[] {
  return [
    local && join(local, 'Android/Sdk'),
    home && join(home, 'Library/Android/sdk'),
    home && join(home, 'Android/Sdk'),
  ];
}

const programsIn = (sdks: (string | undefined)[]): string[] =>
  sdks.flatMap((sdk) => (sdk ? join(sdk, 'platform-tools', 'adb') : []));

/** Runs the adb program of the SDK that is named, or else the one on PATH or Android Studio's, and gives its output. */
export async function runAdb(
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  signal?: AbortSignal,
): Promise<string> {
  const named = programsIn([env.ANDROID_HOME, env.ANDROID_SDK_ROOT]);
  for (const program of [...named, 'adb', ...programsIn(studioSdks(env))]) {
    try {
      const options = { env, signal, timeout: START_TIMEOUT_MS, windowsHide: true };
      return (await promisify(execFile)(program, args, options)).stdout;
    } catch (cause) {
      signal?.throwIfAborted();
      if (['ENOENT', 'ENOTDIR'].includes(systemCodeOf(cause) ?? '')) continue;
      throw new IshiftError(
        'environment/adb-failed',
        `adb did not run: ${messageOf(cause).trim()}`,
        'Run "adb start-server" to see why, or reinstall the Android platform tools.',
        { cause },
      );
    }
  }
  throw new IshiftError(
    'environment/no-adb',
    "The adb program was not found under ANDROID_HOME, on PATH or in Android Studio's SDK.",
    'Install the Android platform tools, or try ishift without a phone by adding --device virtual.',
  );
}

export async function startServer(
  server: AdbServer,
  env: NodeJS.ProcessEnv,
  signal?: AbortSignal,
): Promise<void> {
  // Given a host name, even a loopback one, adb takes the server to be remote and will not start it.
  const socket = 'path' in server ? `localfilesystem:${server.path}` : `tcp:${server.port}`;
  await runAdb(['-L', socket, 'start-server'], env, signal);
}
