import { MARKS, PAGES } from '../../screen-facts.js';
import { BLOCK } from '../pixels.js';
import { ALPHABET, POINTS_PER_PATCH } from '../spelling.js';
import type { HeadParts } from './head-parts.js';

export const FEATURE_WIDTH = 320;
export const TRIGRAM_WIDTH = 3 * ALPHABET.length;

const CONTEXT_WIDTH = 96;

/**
 * `Reader` in training/ishift/mini/reader.py. The tower's `patches` in; each one's `features`, `letters` and `marks`
 * out, with the kind of `page` and the decoder's image `tokens`.
 */
export function buildReader(heads: HeadParts, towerWidth: number, textWidth: number): void {
  const { graph } = heads;
  const reader = heads.under('reader');
  const normed = (x: string): string => reader.normed(x, FEATURE_WIDTH);
  const patches = reader.normed(graph.input('patches', [1, 'patches', 2 * towerWidth]), 2 * towerWidth);
  const own = reader.linear('intake', patches, 2 * towerWidth, FEATURE_WIDTH);
  const narrow = graph.op('Gelu', [reader.linear('narrow', normed(own), FEATURE_WIDTH, CONTEXT_WIDTH)]);
  const neighbours = reader.gathered(narrow, graph.input('neighbours', ['patches', 9], 'int32'), 1);
  const context = graph.reshape(neighbours, [1, -1, 9 * CONTEXT_WIDTH]);
  const states = graph.op('Add', [own, reader.linear('context', context, 9 * CONTEXT_WIDTH, FEATURE_WIDTH)]);
  const update = reader.mlp('mlp', normed(states), [FEATURE_WIDTH, 512, FEATURE_WIDTH]);
  const features = normed(graph.op('Add', [states, update]));
  graph.output('features', features);

  const letters = reader.linear('letters', features, FEATURE_WIDTH, POINTS_PER_PATCH * TRIGRAM_WIDTH);
  graph.output('letters', graph.op('Softmax', [graph.reshape(letters, [-1, ALPHABET.length])]));
  graph.output('marks', graph.op('Sigmoid', [reader.linear('marks', features, FEATURE_WIDTH, MARKS.length)]));
  const pooled = graph.op('Concat', [reader.reduce('Mean', features, 1), reader.reduce('Max', features, 1)], {
    axis: 2,
  });
  graph.output('page', reader.linear('page', pooled, 2 * FEATURE_WIDTH, PAGES.length));

  const blocks = reader.gathered(features, graph.input('blocks', ['blocks', BLOCK ** 2], 'int32'), 1);
  const means = graph.reshape(reader.reduce('Mean', blocks, 2), [1, -1, FEATURE_WIDTH]);
  graph.output('tokens', heads.linear('connector', means, FEATURE_WIDTH, textWidth));
}
