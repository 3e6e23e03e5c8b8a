import { Tensor } from '../../runtime/ort.js';
import { joined } from '../../runtime/vectors.js';
import type { Screen } from '../../screen/screen.js';
import type { Tracer } from '../algorithm.js';
import { DINO_PATCH } from '../compiler/networks/dinov2.js';
import { type Engine, rowsTensor } from '../inference/engine.js';
import { type Cell, type Colours, IMAGENET, patchesOf, type RgbImage } from '../inference/patches.js';
import { RecentImages } from '../inference/recent.js';
import { BLOCK, gridOf, imageOf, PATCH, TILE_COUNT, TILE_PATCHES, tilesOf, weightsOf } from './pixels.js';
import { Layout, type Reading } from './reading.js';

const SIGLIP: Colours = { mean: [0.5, 0.5, 0.5], deviation: [0.5, 0.5, 0.5] };

interface EncodedTile {
  readonly cells: readonly Cell[];
  readonly patches: Float32Array;
}

export function indexTensor(indices: Int32Array, width?: number): Tensor {
  return new Tensor(indices, width ? [indices.length / width, width] : [indices.length]);
}

/** SmolVLM's vision tower and DINOv2. They take most of a step, so a tile that was seen lately is not encoded again. */
export class Encoders {
  private readonly tiles: RecentImages<EncodedTile>;
  private readonly readings: RecentImages<Reading>;

  constructor(
    private readonly engine: Engine,
    reuse: boolean,
  ) {
    this.tiles = new RecentImages(reuse ? 8 * TILE_COUNT : 0);
    this.readings = new RecentImages(reuse ? 1 : 0);
  }

  async read(screen: Screen, trace: Tracer): Promise<Reading> {
    const image = await imageOf(screen, PATCH);
    return await this.readings.encoded(image, () => this.readAfresh(image, trace));
  }

  private async readAfresh(image: RgbImage, trace: Tracer): Promise<Reading> {
    const grid = gridOf(image);
    const [places, parts]: [number[], Float32Array[]] = [[], []];
    for (const { tile, top, left } of tilesOf(image)) {
      const { cells, patches } = await this.tiles.encoded(tile, () => this.encode(tile));
      places.push(...cells.map(([row, column]) => (top + row) * grid.columns + left + column));
      parts.push(patches);
    }
    const [layout, patches] = [new Layout(grid, Int32Array.from(places)), joined(parts)];
    trace('image', patches);
    const feeds = {
      patches: rowsTensor(patches, patches.length / places.length),
      neighbours: indexTensor(layout.neighbours(), 9),
      blocks: indexTensor(layout.blocks(), BLOCK ** 2),
    };
    const read = await this.engine.compute('reader', feeds, [
      'features',
      'letters',
      'marks',
      'page',
      'tokens',
    ]);
    for (const name of ['letters', 'marks', 'page'] as const) trace(name, read[name]);
    return { layout, ...read };
  }

  /** DINOv2's features for the same patches, at the aim head's width. */
  async detail(screen: Screen, layout: Layout, trace: Tracer): Promise<Float32Array> {
    const { grid, places } = layout;
    const cells = Array.from(places, (_, patch): Cell => [layout.rowOf(patch), layout.columnOf(patch)]);
    // The graph holds the positions of an upright grid, and then those of a wide one.
    const first = grid.columns > grid.rows ? grid.rows * grid.columns : 0;
    const feeds = {
      patches: patchesOf(await imageOf(screen, DINO_PATCH), DINO_PATCH, IMAGENET, cells),
      places: indexTensor(places.map((place) => first + place)),
    };
    const { features, detail } = await this.engine.compute('perception', feeds, ['features', 'detail']);
    trace('perception', features);
    return detail;
  }

  private async encode(tile: RgbImage): Promise<EncodedTile> {
    const weights = weightsOf(tile);
    const places = Int32Array.from(weights.keys()).filter((place) => weights[place]! > 0);
    const cells = Array.from(places, (place): Cell => [
      Math.floor(place / TILE_PATCHES),
      place % TILE_PATCHES,
    ]);
    const feeds = {
      patches: patchesOf(tile, PATCH, SIGLIP, cells),
      places: indexTensor(places),
      weights: new Tensor(
        Float32Array.from(places, (place) => weights[place]!),
        [1, 1, 1, places.length],
      ),
    };
    return { cells, patches: (await this.engine.compute('vision', feeds, ['features'])).features };
  }
}
