import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { isGesture } from '../actions/action.js';
import { IshiftError, systemCodeOf, writeFault } from '../errors.js';
import { appendWhole, moveIntoPlace, replaceFile } from '../files.js';
import type { SafeScreen } from '../screen/hide.js';
import { encodePng } from '../screen/image.js';
import type { Screen } from '../screen/screen.js';
import { formatEpisode, formatLine } from './parse.js';
import { screenshotsOf } from './read.js';
import { EPISODE_FILE, EPISODE_VERSION } from './schema.js';
import type { End, Episode, Header, Line, Screenshot, StoredStep, StepResult } from './schema.js';
import { markInUse, newUnnamedFolder, pruneStore, rememberAsLast } from './store.js';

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
    await moveIntoPlace(staged, folder);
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
  /** What earlier runs wrote, if the episode was resumed. */
  private earlier?: Episode;

  /** `run` is what the latest run has written, with its goals and steps numbered from 1. */
  private constructor(
    readonly folder: string,
    public run: Episode,
  ) {}

  get stepCount(): number {
    return this.run.steps.length;
  }

  /** All that is in the file. */
  get written(): Episode {
    const { earlier, run } = this;
    if (!earlier) return run;
    const {
      model = run.header.model,
      provider = run.header.provider,
      precision = run.header.precision,
    } = earlier.header;
    const goals = [...earlier.header.goals, ...run.header.goals];
    const header = { ...earlier.header, goals, model, provider, precision };
    const steps = [...earlier.steps, ...run.steps.map((step) => this.renumbered(step))];
    return { ...run, header, steps, end: run.end && { ...run.end, steps: steps.length, ms: undefined } };
  }

  /** Starts an episode in `out`, or else in the user's data folder. */
  static async create(header: NewHeader, out?: string): Promise<EpisodeWriter> {
    const folder = out === undefined ? newUnnamedFolder() : resolve(out);
    const created = new Date().toISOString();
    const whole = { version: EPISODE_VERSION, created, ...header } as const;
    const line = formatLine({ type: 'header', ...whole });
    await assertVacant(folder);
    try {
      await mkdir(dirname(folder), { recursive: true, mode: out === undefined ? 0o700 : undefined });
      const start = (into: string): Promise<void> => createFile(join(into, EPISODE_FILE), line);
      await (existsSync(folder) ? start(folder) : createFolder(folder, start));
    } catch (cause) {
      const raced = ['EEXIST', 'ENOTEMPTY'].includes(systemCodeOf(cause) ?? '') && existsSync(folder);
      const remedy = 'Give --out a folder that you may write to, or point ISHIFT_DATA_DIR at one.';
      throw raced ? occupied(folder) : writeFault(folder, cause, remedy);
    }
    await markInUse(folder);
    return new EpisodeWriter(folder, { folder, header: whole, steps: [] });
  }

  /** Starts to encode a screen that a step will probably need. */
  prepare(screen: Screen): void {
    if (this.encoded.has(screen.rgba)) return;
    const png = encodePng(screen);
    png.catch(() => undefined); // It is reported if the screen is saved.
    this.encoded.set(screen.rgba, png);
  }

  /** Writes a step and its screen, and returns the step's number. */
  async step(step: Omit<StoredStep, 'index' | 'screen' | 'result'>, screen?: SafeScreen): Promise<number> {
    const index = this.stepCount + 1;
    const whole = {
      ...step,
      index,
      screen: screen && (await this.save(screen, String(index).padStart(3, '0'))),
    };
    await this.append({ type: 'step', ...this.renumbered(whole) });
    this.run = { ...this.run, steps: [...this.run.steps, whole] };
    return index;
  }

  /** Writes what came of the latest step. */
  async result(result: StepResult): Promise<void> {
    const step = { ...this.run.steps.at(-1)!, result };
    await this.append({ type: 'result', index: this.renumbered(step).index, ...result });
    this.run = { ...this.run, steps: this.run.steps.with(-1, step) };
  }

  async end(end: Omit<End, 'steps' | 'screen'>, lastScreen?: SafeScreen): Promise<End> {
    const whole = {
      ...end,
      steps: this.stepCount,
      screen: lastScreen && (await this.save(lastScreen, 'end')),
    };
    await this.append({ type: 'end', ...whole, steps: this.written.steps.length });
    this.run = { ...this.run, end: whole };
    await markInUse(this.folder, false);
    return whole;
  }

  /** Takes the end off, and starts another run with more goals. */
  async resume(header: NewHeader): Promise<void> {
    const earlier = this.written;
    await this.rewrite(earlier, {
      ...earlier,
      header: { ...earlier.header, ...header },
      steps: [],
      end: undefined,
    });
  }

  /** Leaves out a gesture that was refused or cut short, which would stop every replay. */
  async dropUnsent(): Promise<void> {
    const { end } = this.run;
    const steps = this.run.steps.filter(({ action, result }) => result ?? !isGesture(action));
    await this.rewrite(this.earlier, { ...this.run, steps, end: end && { ...end, steps: steps.length } });
  }

  /** Goes back to the episode as it was before it was resumed. */
  async dropRun(): Promise<void> {
    if (this.earlier) await this.rewrite(undefined, this.earlier);
  }

  /** Stores a screen as `name`.png, unless it is in the episode already. */
  async save(screen: SafeScreen, name: string): Promise<Screenshot> {
    const known = this.saved.get(screen);
    if (known) return known;
    const prefix = this.earlier ? `goal${this.earlier.header.goals.length + 1}-` : '';
    const { width, height, hidden, blurred, lines } = screen;
    const screenshot = { file: `${prefix}${name}.png`, width, height, hidden, blurred, lines };
    const path = join(this.folder, screenshot.file);
    const png = await (this.encoded.get(screen.rgba) ?? encodePng(screen));
    await createFile(path, png).catch((cause: unknown) => Promise.reject(writeFault(path, cause)));
    this.saved.set(screen, screenshot);
    return screenshot;
  }

  private renumbered(step: StoredStep): StoredStep {
    const { steps = [], header } = this.earlier ?? {};
    return { ...step, index: step.index + steps.length, goal: step.goal + (header?.goals.length ?? 0) };
  }

  /** Replaces the file in one go, and then removes the screenshots that no state of it can name any more. */
  private async rewrite(earlier: Episode | undefined, run: Episode): Promise<void> {
    const [before, state] = [[this.written, this.earlier], { earlier: this.earlier, run: this.run }];
    [this.earlier, this.run] = [earlier, run];
    await replaceFile(join(this.folder, EPISODE_FILE), formatEpisode(this.written)).catch(
      (error: unknown) => {
        Object.assign(this, state);
        throw error;
      },
    );
    const filesOf = (episodes: (Episode | undefined)[]): string[] =>
      episodes.flatMap((episode) => (episode ? screenshotsOf(episode) : [])).map(({ file }) => file);
    const kept = filesOf([this.written, run.end ? undefined : earlier]);
    const unused = filesOf(before).filter((file) => !kept.includes(file));
    await Promise.allSettled(unused.map((file) => rm(join(this.folder, file))));
  }

  private append(line: Line): Promise<void> {
    return appendWhole(join(this.folder, EPISODE_FILE), formatLine(line));
  }
}

/** Starts an episode, makes it `last`, and makes room for it. */
export async function startEpisode(header: NewHeader, out?: string): Promise<EpisodeWriter> {
  const episode = await EpisodeWriter.create(header, out);
  // Housekeeping never fails a run: the data folder may be read-only, or being pruned by another run.
  if (out === undefined) pruneStore().catch(() => undefined);
  await rememberAsLast(episode.folder).catch(() => undefined);
  return episode;
}
