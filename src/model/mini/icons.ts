import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Box } from '../../actions/action.js';
import { Tensor } from '../../runtime/ort.js';
import { argmax, joined, rowsIn } from '../../runtime/vectors.js';
import type { Screen } from '../../screen/screen.js';
import { DINO_PATCH } from '../compiler/networks/dinov2.js';
import type { Engine } from '../inference/engine.js';
import { ICON_SIDE, iconPatches, iconPicture } from './icon-patches.js';
import { MEANING } from './sizes.js';

const PATCHES_SHAPE = [(ICON_SIDE / DINO_PATCH) ** 2, 3 * DINO_PATCH ** 2];
const REMEMBERED_ICONS = 1000;

/** A gallery may have hundreds of pictures, and the runtime keeps the memory of its largest pass. */
const BATCH = 16;

export interface Icon {
  readonly meaning: Float32Array;
  /** The likeliest of the projector's names. */
  readonly name: string;
}

/** What icons and pictures show, by DINOv2 and the projector. */
export class Icons {
  private readonly remembered = new LRUCache<string, Icon>({ max: REMEMBERED_ICONS });

  constructor(
    private readonly engine: Engine,
    private readonly names: readonly string[],
  ) {}

  async at(screen: Screen, boxes: readonly Box[]): Promise<Icon[]> {
    const pictures = boxes.map((box) => iconPicture(screen, box));
    const keys = pictures.map((picture) => hash('sha1', picture, 'base64'));
    const known = new Map(keys.map((key) => [key, this.remembered.get(key)]));
    const fresh = [...known.keys()].filter((key) => !known.get(key));
    while (fresh.length > 0) {
      const batch = fresh.splice(0, BATCH);
      const icons = await this.encode(batch.map((key) => pictures[keys.indexOf(key)]!));
      for (const [at, key] of batch.entries()) {
        known.set(key, icons[at]);
        this.remembered.set(key, icons[at]);
      }
    }
    return keys.map((key) => known.get(key)!);
  }

  forget(): void {
    this.remembered.clear();
  }

  private async encode(pictures: readonly Uint8Array[]): Promise<Icon[]> {
    const patches = new Tensor(joined(pictures.map(iconPatches)), [pictures.length, ...PATCHES_SHAPE]);
    const features = await this.engine.run('icon', { patches });
    const { meanings, logits } = await this.engine.compute('projector', features, ['meanings', 'logits']);
    const names = rowsIn(logits, this.names.length).map((row) => this.names[argmax(row)]!);
    return rowsIn(meanings, MEANING).map((meaning, at) => ({ meaning: meaning.slice(), name: names[at]! }));
  }
}
