import type { Value } from '../../../runtime/onnx/graph.js';
import { CASES, MARKS } from '../../screen-facts.js';
import { OFFSETS } from '../pointing.js';
import { CHOICE_TOKENS, TOUCH_TOKENS } from '../vocabulary.js';
import type { HeadParts } from './head-parts.js';
import { FEATURE_WIDTH } from './reader.js';

// The graphs of `Heads` in training/ishift/mini/heads.py.

export const AIM_WIDTH = 64;
export const HINTS = 1 + MARKS.length;

const CHOICE_WIDTH = 256;

/** Four `logits` for each token's state: the start and end of the text to type, then of the target's name. */
export function buildSpan(heads: HeadParts, width: number): void {
  const states = heads.normed(heads.graph.input('states', [1, 'tokens', width]), width);
  heads.graph.output('logits', heads.mlp('span_head', states, [width, 128, 4]));
}

/** Takes the states of `<eot>`, the history's end and the `goal`. Gives next-token logits for all `cases`. */
export function buildChoice(heads: HeadParts, width: number): void {
  const { graph } = heads;
  const goal = heads.reduce('Mean', heads.normed(graph.input('goal', [1, 'tokens', width]), width), 1);
  const states = graph.op('Concat', [graph.input('states', [1, 2, width]), goal], { axis: 1 });
  const summary = graph.reshape(heads.normed(states, width), [1, 1, 3 * width]);
  const hidden = graph.op('Gelu', [heads.linear('choice_states', summary, 3 * width, CHOICE_WIDTH)]);
  const sizes = [CHOICE_WIDTH, CHOICE_WIDTH, CASES.length * CHOICE_TOKENS.length] as const;
  graph.output('cases', heads.mlp('choice_head', hidden, sizes));
}

/** Projects DINOv2's features to the aim head's width. */
export function projectDetail(heads: HeadParts, features: Value, dinoWidth: number): Value {
  return heads.linear('detail_projection', heads.normed(features, dinoWidth), dinoWidth, AIM_WIDTH);
}

/** Where to touch, as `scores` for each patch and for each of the `offsets` from the `anchor`; and how (`touch`). */
export function buildAim(heads: HeadParts, width: number): void {
  const { graph } = heads;
  const state = (name: string): Value => heads.normed(graph.input(name, [1, 1, width]), width);
  const asked = graph.op('Concat', [state('control'), graph.input('anchor', [1, 1, FEATURE_WIDTH])], {
    axis: 2,
  });
  const query = heads.mlp('aim_query', asked, [width + FEATURE_WIDTH, 128, AIM_WIDTH]);
  const keys = [
    heads.linear('aim_key', graph.input('features', [1, 'patches', FEATURE_WIDTH]), FEATURE_WIDTH, AIM_WIDTH),
    heads.project('aim_hints', graph.input('hints', [1, 'patches', HINTS]), HINTS, AIM_WIDTH),
    graph.input('detail', [1, 'patches', AIM_WIDTH]),
  ].reduce((sum, part) => graph.op('Add', [sum, part]));
  const scores = graph.op('MatMul', [keys, graph.reshape(query, [-1, 1])]);
  graph.output('scores', heads.withNumber('Mul', scores, AIM_WIDTH ** -0.5));
  graph.output('offsets', heads.linear('aim_offsets', query, AIM_WIDTH, OFFSETS));
  graph.output('touch', heads.linear('touch_head', state('end'), width, TOUCH_TOKENS.length));
}
