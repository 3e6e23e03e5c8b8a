import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { IshiftError, systemCodeOf, writeFault } from '../errors.js';
import { appendWhole } from '../files.js';
import type { SafeScreen } from '../screen/hide.js';
import { encodePng } from '../screen/image.js';
import type { Screen } from '../screen/screen.js';
import { formatLine } from './parse.js';
import { EPISODE_FILE, EPISODE_VERSION } from './schema.js';
import type { End, Header, Line, Screenshot, Step, StepResult } from './schema.js';
import { markInUse, newUnnamedFolder } from './store.js';

export const OWNER_ONLY = { mode: 0o600, flag: 'wx' } as const;

export type NewHeader = Omit<Header, 'version' | 'created'>;

function occupied(folder: string): IshiftError {
  return new IshiftError(
    'usage/out-exists',
    `${folder} already exists, and ishift never overwrites an episode.`,
    'Give --out a new or empty folder.',
  );
}

/** Refuses a folder that holds anything, so that a caller can fail before it starts slow work. */
export async function assertVacant(folder: string): Promise<void> {
  if (!existsSync(folder)) return;
  const names = await readdir(folder).catch(() => undefined);
  if (names?.length !== 0) throw occupied(folder);
}

/** Makes a folder appear with what `fill` writes already in it, so that no kill leaves it half filled. */
export async function createFolder(folder: string, fill: (staged: string) => Promise<void>): Promise<void> {
  const staged = await mkdtemp(join(dirname(folder), `.${basename(folder)}-`));
  try {
    await fill(staged);
    await rename(staged, folder);
  } finally {
    await rm(staged, { recursive: true, force: true });
  }
}

/** Writes a file that must not exist yet, and leaves no part of it after a failure. */
async function createFile(path: string, data: string | Uint8Array): Promise<void> {
  try {
    await writeFile(path, data, OWNER_ONLY);
  } catch (cause) {
    if (systemCodeOf(cause) !== 'EEXIST') await rm(path, { force: true }).catch(() => undefined);
    throw cause;
  }
}

/** Appends to an episode. Whenever it stops, what it has written can be read. Await each call. */
export class EpisodeWriter {
  private readonly encoded = new WeakMap<Screen['rgba'], Promise<Buffer>>();
  private readonly saved = new WeakMap<Screen, Screenshot>();
  stepCount = 0;

  private constructor(readonly folder: string) {}

  /** Starts an episode in `out`, or else in the user's data folder. */
  static async create(header: NewHeader, out?: string): Promise<EpisodeWriter> {
    const folder = out === undefined ? newUnnamedFolder() : resolve(out);
    const created = new Date().toISOString();
    const line = formatLine({ type: 'header', version: EPISODE_VERSION, created, ...header });
    await assertVacant(folder);
    try {
      await mkdir(dirname(folder), { recursive: true, mode: out === undefined ? 0o700 : undefined });
      const start = (into: string): Promise<void> => createFile(join(into, EPISODE_FILE), line);
      await (existsSync(folder) ? start(folder) : createFolder(folder, start));
    } catch (cause) {
      const raced = ['EEXIST', 'ENOTEMPTY'].includes(systemCodeOf(cause) ?? '') && existsSync(folder);
      throw raced ? occupied(folder) : writeFault(folder, cause);
    }
    await markInUse(folder);
    return new EpisodeWriter(folder);
  }

  /** Starts to encode a screen that a step will probably need. */
  prepare(screen: Screen): void {
    if (this.encoded.has(screen.rgba)) return;
    const png = encodePng(screen);
    png.catch(() => undefined); // It is reported if the screen is saved.
    this.encoded.set(screen.rgba, png);
  }

  /** Writes a step and its screen, and returns the step's number. */
  async step(step: Omit<Step, 'index' | 'screen' | 'result'>, screen?: SafeScreen): Promise<number> {
    const index = this.stepCount + 1;
    const screenshot = screen && (await this.save(screen, String(index).padStart(3, '0')));
    await this.append({ type: 'step', ...step, index, screen: screenshot });
    return (this.stepCount = index);
  }

  /** Writes what came of the latest step. */
  result(result: StepResult): Promise<void> {
    return this.append({ type: 'result', index: this.stepCount, ...result });
  }

  async end(end: Omit<End, 'steps' | 'screen'>, lastScreen?: SafeScreen): Promise<End> {
    const whole = {
      ...end,
      steps: this.stepCount,
      screen: lastScreen && (await this.save(lastScreen, 'end')),
    };
    await this.append({ type: 'end', ...whole });
    await markInUse(this.folder, false);
    return whole;
  }

  /** Stores a screen as `name`.png, unless it is in the episode already. */
  async save(screen: SafeScreen, name: string): Promise<Screenshot> {
    const known = this.saved.get(screen);
    if (known) return known;
    const { width, height, hidden, blurred } = screen;
    const screenshot = { file: `${name}.png`, width, height, hidden, blurred };
    const path = join(this.folder, screenshot.file);
    const png = await (this.encoded.get(screen.rgba) ?? encodePng(screen));
    await createFile(path, png).catch((cause: unknown) => Promise.reject(writeFault(path, cause)));
    this.saved.set(screen, screenshot);
    return screenshot;
  }

  private append(line: Line): Promise<void> {
    return appendWhole(join(this.folder, EPISODE_FILE), formatLine(line));
  }
}
