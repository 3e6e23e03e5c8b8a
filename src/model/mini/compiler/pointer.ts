import type { Value } from '../../../runtime/onnx/graph.js';
import { POINTS_PER_PATCH } from '../spelling.js';
import type { HeadParts } from './head-parts.js';
import { FEATURE_WIDTH, TRIGRAM_WIDTH } from './reader.js';

// `Pointer` in training/ishift/mini/pointer.py, for one name.

const MATCH_FEATURES = 13;
const SPELLING_WIDTH = 32;
const MEANING_WIDTH = 128;

/** Keeps the logarithm of a letter's probability finite. */
const LEAST = 1e-30;

/** How well each trigram of the name is read in each patch: [letters, 1, patches]. */
function matchesOf(pointer: HeadParts): Value {
  const { graph } = pointer;
  const letters = graph.input('letters', ['patches', POINTS_PER_PATCH, TRIGRAM_WIDTH]);
  const logs = graph.op('Log', [pointer.withNumber('Add', letters, LEAST)]);
  const sums = graph.op('MatMul', [logs, graph.input('wanted', [TRIGRAM_WIDTH, 'letters'])]);
  const best = graph.op('Exp', [pointer.withNumber('Div', pointer.reduce('Max', sums, 1), 3)]);
  return graph.op('Transpose', [best], { perm: [2, 1, 0] });
}

/** How much of the name is read in each patch, near it and in its row: [1, patches, MATCH_FEATURES]. */
function matchFeaturesOf(pointer: HeadParts): Value {
  const { graph } = pointer;
  const slots = graph.input('slots', ['rows', 'columns'], 'int32');
  const [places, rows] = ['places', 'patchRows'].map((name) => graph.input(name, ['patches'], 'int32'));
  const length = graph.input('length', [1]);
  const spread = (x: Value, down: number, across: number): Value => {
    const pads = [down >> 1, across >> 1];
    return graph.op('MaxPool', [x], { kernel_shape: [down, across], pads: [...pads, ...pads] });
  };
  const at = (x: Value, indices = places!): Value =>
    graph.op('Gather', [graph.reshape(x, [0, 1, -1]), indices], { axis: 2 });
  const ends = (x: Value): Value => graph.op('Gather', [x, graph.integers([0, -1])]);
  const mean = (x: Value): Value => pointer.reduce('Mean', x, 0);

  const grid = pointer.gathered(matchesOf(pointer), slots, 2);
  const here = pointer.reduce('Max', grid, 0);
  const near = at(spread(grid, 3, 9));
  const row = pointer.reduce('Max', grid, 3);
  const band = spread(row, 3, 1);
  const inBand = mean(band);
  const missing = graph.op('Mul', [
    pointer.withNumber('Sub', inBand, 1),
    pointer.withNumber('Div', length, -4),
  ]);
  const size = graph.op('Add', [
    pointer.withNumber('Mul', inBand, 0),
    pointer.withNumber('Div', graph.op('Log', [length]), 3),
  ]);
  const byRow = [
    mean(row),
    inBand,
    mean(spread(row, 5, 1)),
    pointer.reduce('Min', band, 0),
    ends(band),
    graph.op('Tanh', [missing]),
    size,
  ];
  const matches = [
    at(here),
    at(spread(here, 3, 3)),
    mean(near),
    ends(near),
    at(graph.op('Concat', byRow, { axis: 0 }), rows),
  ];
  return graph.op('Transpose', [graph.op('Concat', matches, { axis: 0 })], { perm: [1, 2, 0] });
}

function bySpelling(pointer: HeadParts, features: Value): Value {
  const { graph } = pointer;
  const centred = pointer.withNumber('Sub', pointer.withNumber('Mul', matchFeaturesOf(pointer), 2), 1);
  const both = graph.op('Add', [
    pointer.linear('clues', centred, MATCH_FEATURES, SPELLING_WIDTH),
    pointer.project('traits', features, FEATURE_WIDTH, SPELLING_WIDTH),
  ]);
  return pointer.mlp('spelling', graph.op('Gelu', [both]), [SPELLING_WIDTH, SPELLING_WIDTH, 1]);
}

function byMeaning(pointer: HeadParts, features: Value, width: number): Value {
  const { graph } = pointer;
  const tokens = pointer.normed(graph.input('name', [1, 'tokens', width]), width);
  const gates = graph.op('Softmax', [pointer.project('word_gate', tokens, width, 1)], { axis: 1 });
  const pooled = pointer.normed(pointer.reduce('Sum', graph.op('Mul', [gates, tokens]), 1), width);
  const first = graph.op('Gather', [tokens, graph.integers([0])], { axis: 1 });
  const query = graph.op('Add', [
    pointer.mlp('meaning', graph.op('Concat', [pooled, first], { axis: 2 }), [2 * width, 256, MEANING_WIDTH]),
    pointer.project(
      'intent',
      pointer.normed(graph.input('state', [1, 1, width]), width),
      width,
      MEANING_WIDTH,
    ),
  ]);
  // A key's last value is its patch's own bias.
  const one = graph.constant({ type: 'float32', shape: [1, 1, 1] }, Float32Array.of(1));
  const scaled = graph.op('Concat', [pointer.withNumber('Mul', query, MEANING_WIDTH ** -0.5), one], {
    axis: 2,
  });
  const keys = pointer.linear('key', features, FEATURE_WIDTH, MEANING_WIDTH + 1);
  return graph.op('MatMul', [keys, graph.reshape(scaled, [-1, 1])]);
}

/** For each patch, the log-odds that the name is `found` there. */
export function buildPointer(heads: HeadParts, width: number): void {
  const { graph } = heads;
  const pointer = heads.under('pointer');
  const features = graph.input('features', [1, 'patches', FEATURE_WIDTH]);
  const both = graph.op('Concat', [bySpelling(pointer, features), byMeaning(pointer, features, width)], {
    axis: 2,
  });
  graph.output('found', pointer.reduce('LogSumExp', both, 2));
}
