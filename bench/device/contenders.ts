import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { RecordedFlow } from './flow.js';

const BIN = resolve(import.meta.dirname, '../../bin/ishift.js');
const PEERS = join(import.meta.dirname, 'peers');
const PEER_NODE = process.env.ISHIFT_PEER_NODE ?? process.execPath;

const run = promisify(execFile);

export interface Contender {
  readonly name: string;
  readonly isOurs?: boolean;
  /** True keeps an emulator's gRPC service from it. */
  readonly shunsGrpc?: boolean;
  /** What it waits for between two steps. */
  readonly waitsFor: string;
  /** A program that does the flow, and prints a last line of JSON with its `ms`, start-up left out. */
  command(serial: string): readonly [program: string, ...args: string[]];
}

/** Installs the pinned peers unless they are there, and gives their versions. */
async function installPeers(): Promise<Record<string, string>> {
  const [major = 0, minor = 0] = (await run(PEER_NODE, ['-p', 'process.versions.node'])).stdout
    .split('.')
    .map(Number);
  if (major < 22 || (major === 22 && minor < 12)) {
    throw new Error('agent-device needs Node 22.12 or later. Use one, or name it in ISHIFT_PEER_NODE.');
  }
  const npm = (...args: string[]) => run('npm', [...args, '--prefix', PEERS], { cwd: PEERS });
  await npm('ls').catch(() => npm('install', '--ignore-scripts', '--no-package-lock', '--no-audit'));
  const manifest = await readFile(join(PEERS, 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { dependencies: Record<string, string> }).dependencies;
}

/** ishift first, then the peers. `rescaled` is the flow as recorded at another resolution, so each target must be searched for. */
export async function contendersFor(
  { episode, script }: RecordedFlow,
  rescaled: RecordedFlow,
): Promise<Contender[]> {
  const versions = await installPeers();
  const peer = (name: string, file: string, waitsFor: string, ...args: string[]): Contender => ({
    name: `${name} ${versions[name]}`,
    waitsFor,
    command: (serial) => [PEER_NODE, join(PEERS, file), serial, JSON.stringify(script), ...args],
  });
  const ours = (name: string, folder: string): Contender => ({
    name,
    isOurs: true,
    waitsFor: 'the recorded screen, still',
    command: (serial) => [process.execPath, BIN, 'replay', folder, '--device', serial, '--json'],
  });
  return [
    ours('ishift', episode),
    ours('ishift, recorded at another size', rescaled.episode),
    { ...ours('ishift, with no gRPC', episode), shunsGrpc: true },
    peer('agent-device', 'agent-device.js', 'a still UI tree', 'stillness'),
    peer('agent-device', 'agent-device.js', 'a text to show', 'text'),
    peer('@midscene/android', 'midscene.js', 'fixed pauses'),
  ];
}
