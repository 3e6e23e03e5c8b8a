import { mkdir, readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { writeFault } from '../../errors.js';
import { download } from '../hub/download.js';
import { type HubFile, listFiles, type Snapshot } from '../hub/listing.js';
import { writeNote } from '../json-file.js';
import type { Job } from '../model.js';
import { modelFolder, readRecord, snapshotFolder, updateRecord } from './cache.js';
import { type Base, type Description, readDescription } from './description.js';
import { checkpointFilesAmong, type Source, TEXT_FILES } from './source.js';
import type { Inputs } from './worker.js';

/** Brings a checkpoint's files to this machine. The caller holds the cache's lock. */
export class Fetcher {
  constructor(
    private readonly source: Source,
    private readonly job: Job,
  ) {}

  /** Needs only the small files, so a model that we cannot run is refused before its weights are downloaded. */
  async description(): Promise<Description> {
    return await readDescription(await this.checkpoint(TEXT_FILES), this.source.name);
  }

  async tokenizerFolder(description: Description): Promise<string> {
    return await (description.dialect === 'mini'
      ? this.base(description.textEncoder, TEXT_FILES)
      : this.checkpoint([]));
  }

  async inputs(description: Description): Promise<Inputs> {
    const checkpoint = await this.checkpoint();
    if (description.dialect === 'paper') return { dialect: 'paper', checkpoint };
    return {
      dialect: 'mini',
      checkpoint,
      textEncoder: await this.base(description.textEncoder),
      iconEncoder: await this.base(description.iconEncoder),
      iconLayers: description.iconLayers,
    };
  }

  private async checkpoint(only?: readonly string[]): Promise<string> {
    const { place } = this.source;
    return typeof place === 'string' ? place : await this.download(place, await this.listing(place), only);
  }

  private async base(base: Base, only?: readonly string[]): Promise<string> {
    if ('folder' in base) return resolve(await this.checkpoint([]), base.folder);
    const files = Object.entries(base.files).map(([path, { size, sha256 }]) => ({
      path,
      size,
      hash: { sha256 },
    }));
    return await this.download(base, files, only);
  }

  /** A commit never changes, so the hub is asked once. */
  private async listing(snapshot: Snapshot): Promise<HubFile[]> {
    const file = join(snapshotFolder(snapshot), '.listing.json');
    try {
      return JSON.parse(await readFile(file, 'utf8')) as HubFile[];
    } catch {
      const files = await listFiles(snapshot, this.job.signal);
      await writeNote(file, files);
      return files;
    }
  }

  private async download(
    snapshot: Snapshot,
    files: readonly HubFile[],
    only?: readonly string[],
  ): Promise<string> {
    const [folder, owner] = [snapshotFolder(snapshot), modelFolder(this.source.name)];
    const { downloads } = await readRecord(owner);
    await updateRecord(owner, { downloads: [...new Set([...downloads, basename(folder)])] });
    await mkdir(folder, { recursive: true }).catch((cause: unknown) =>
      Promise.reject(writeFault(folder, cause)),
    );
    const wanted = only ?? checkpointFilesAmong(files.map(({ path }) => path));
    for (const file of files.filter(({ path }) => wanted.includes(path))) {
      await download(snapshot, file, join(folder, file.path), this.job);
    }
    return folder;
  }
}
