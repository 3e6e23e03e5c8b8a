import { readEpisode } from '../episode/read.js';
import type { IshiftError } from '../errors.js';
import { replaceFile } from '../files.js';
import { junitXml } from './junit.js';
import { prepareFor } from './page.js';
import { EpisodePictures, type PicturedEpisode } from './pictured-episode.js';
import { suitePage } from './suite-page.js';
import type { SuiteRun, TestResult } from './suite.js';

export interface SuitePaths {
  readonly junit?: string;
  readonly html?: string;
}

/** The report files of one run. */
export class SuiteFiles {
  private readonly episodes = new Map<string, PicturedEpisode>();

  private constructor(
    private readonly paths: SuitePaths,
    private readonly pictures: EpisodePictures,
  ) {}

  static async prepare({ junit, html }: SuitePaths, warn?: (message: string) => void): Promise<SuiteFiles> {
    for (const path of [junit, html]) if (path) await prepareFor(path);
    return new SuiteFiles({ junit, html }, new EpisodePictures(warn));
  }

  /** Reports a run that could not start as one test with an error, so that no earlier pass stays in the files. */
  static async writeFailure(paths: SuitePaths, { code, message, remedy }: IshiftError): Promise<void> {
    const attempt = { outcome: 'fault', fault: { code, message, remedy }, steps: [], ms: 0 } as const;
    const [, file = '', line = 1] = /^(.+?\.ya?ml):(\d+)?/i.exec(message) ?? [];
    const test = { suite: 'ishift test', name: 'Start the run', file, line: Number(line), tags: [] };
    const results = [{ ...test, status: 'error', attempts: [attempt] } as const];
    await (await SuiteFiles.prepare(paths)).write({ started: new Date().toISOString(), ms: 0, results });
  }

  /** Takes a test's screens at once, since a long run prunes its own early episodes. */
  async add({ attempts }: TestResult): Promise<void> {
    if (!this.paths.html) return;
    for (const folder of attempts.flatMap(({ episode }) => episode ?? [])) {
      const episode = await readEpisode(folder).catch(() => undefined);
      if (episode) this.episodes.set(folder, await this.pictures.of(episode));
    }
  }

  async write(run: SuiteRun): Promise<void> {
    const { junit, html } = this.paths;
    await this.pictures.close();
    if (junit) await replaceFile(junit, junitXml(run));
    if (html) await replaceFile(html, suitePage(run, this.episodes));
  }
}
