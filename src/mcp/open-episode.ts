import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { isGesture } from '../actions/action.js';
import { appendEpisode } from '../episode/append.js';
import { readEpisode } from '../episode/read.js';
import { copyEpisode, rewriteEpisode } from '../episode/rewrite.js';
import { rememberAsLast } from '../episode/store.js';
import { assertVacant } from '../episode/writer.js';
import { IshiftError } from '../errors.js';

/** Gathers the episodes of a client's calls into one, which can be replayed after any of them. */
export class OpenEpisode {
  private folder?: string;

  /** Takes in a call's episode, and says where its steps now are. One that sent no gesture stays apart. */
  async add(folder: string): Promise<string> {
    const whole = await readEpisode(folder);
    // A gesture with no result was refused or cut short, and would stop every replay.
    const steps = whole.steps.filter(({ action, result }) => result ?? !isGesture(action));
    const call = { ...whole, steps, end: whole.end && { ...whole.end, steps: steps.length } };
    const acted = steps.some(({ action }) => isGesture(action));
    const open = this.folder !== undefined && existsSync(this.folder) ? this.folder : undefined;
    if (!open && acted && steps.length < whole.steps.length) await rewriteEpisode(whole, call);
    if (!open) return acted ? (this.folder = folder) : folder;
    await rememberAsLast(open).catch(() => undefined);
    if (!acted) return folder;
    await appendEpisode(await readEpisode(open), call);
    await rm(folder, { recursive: true, force: true });
    return open;
  }

  /** Ends it, and gives its folder, if it has one. The next gesture starts another. */
  end(): string | undefined {
    const { folder } = this;
    this.folder = undefined;
    return folder;
  }

  /** Ends it, with a copy in `out`. If that fails it stays open. */
  async saveAs(out: string): Promise<string> {
    const copy = resolve(out);
    if (this.folder === undefined) {
      throw new IshiftError(
        'usage/nothing-to-save',
        'No gesture has been sent since the last episode ended.',
        'Use gesture, tap or run first.',
      );
    }
    await assertVacant(copy);
    await copyEpisode(await readEpisode(this.folder), copy);
    this.end();
    return copy;
  }
}
