import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { isGesture } from '../actions/action.js';
import { IshiftError } from '../errors.js';
import { copyEpisode } from './rewrite.js';
import type { StoredStep } from './schema.js';
import { markInUse, newUnnamedFolder, rememberAsLast } from './store.js';
import { assertVacant, startEpisode, type EpisodeWriter, type NewHeader } from './writer.js';

/** One episode that several runs add to. It is whole, and replays, after each of them. */
export class OpenEpisode {
  private writer?: EpisodeWriter;

  /** The writer for the next run. */
  async resume(header: NewHeader): Promise<EpisodeWriter> {
    if (this.writer && !existsSync(this.writer.folder)) this.end();
    if (!this.writer) return startEpisode(header);
    await this.writer.resume(header);
    await rememberAsLast(this.writer.folder).catch(() => undefined);
    return this.writer;
  }

  /** Ends a run, and says where its steps are. One that sent no gesture and followed no instruction is kept apart. */
  async finish(writer: EpisodeWriter): Promise<string> {
    const { run } = writer;
    const isFollowed = ({ action, goal }: StoredStep): boolean =>
      typeof run.header.goals[goal - 1] !== 'string' &&
      action.kind === 'STOP' &&
      action.status === 'complete';
    if (run.steps.some((step) => (step.result && isGesture(step.action)) || isFollowed(step))) {
      await writer.dropUnsent();
      await markInUse(writer.folder);
      return (this.writer = writer).folder;
    }
    if (writer !== this.writer) return writer.folder;
    const apart = newUnnamedFolder();
    await mkdir(apart, { mode: 0o700 })
      .then(() => copyEpisode(run, apart))
      .finally(() => writer.dropRun().then(() => markInUse(writer.folder)));
    return apart;
  }

  /** Ends it, and gives its folder, if it has one. The next gesture starts another. */
  end(): string | undefined {
    const folder = this.writer?.folder;
    this.writer = undefined;
    return folder;
  }

  /** Ends it, with a copy in `out`. If that fails it stays open. */
  async saveAs(out: string): Promise<string> {
    const copy = resolve(out);
    if (!this.writer) {
      throw new IshiftError(
        'usage/nothing-to-save',
        'No gesture has been sent since the last episode ended.',
        'Use gesture, tap or run first.',
      );
    }
    await assertVacant(copy);
    await copyEpisode(this.writer.written, copy);
    this.end();
    return copy;
  }
}
