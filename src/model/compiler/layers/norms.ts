import { ABSENT, type Graph, type Value } from '../../../runtime/onnx/graph.js';
import type { Affine } from '../weight.js';

/** PyTorch's default for a layer norm. */
const DEFAULT_EPSILON = 1e-5;

function parametersOf(graph: Graph, { weight, bias }: Affine): Value[] {
  return bias ? [graph.weight(weight), graph.weight(bias)] : [graph.weight(weight)];
}

/** A layer norm, or without a bias an RMS norm. */
export function norm(graph: Graph, x: Value, layer: Affine, epsilon = DEFAULT_EPSILON): Value {
  const operator = layer.bias ? 'LayerNormalization' : 'SimplifiedLayerNormalization';
  return graph.op(operator, [x, ...parametersOf(graph, layer)], { axis: -1, epsilon: { float: epsilon } });
}

/** A transformer's residual stream. For a GPU, each addition is fused with the norm that follows it. */
export class ResidualStream {
  private pending?: Value;

  constructor(
    private readonly graph: Graph,
    private sum: Value,
    private readonly epsilon: number,
  ) {}

  add(update: Value): void {
    // On a CPU the fused operator is five times slower than its parts.
    if (this.graph.precision === 'int8') this.sum = this.graph.op('Add', [this.sum, update]);
    else this.pending = update;
  }

  normed(layer: Affine): Value {
    const { graph, pending, sum } = this;
    if (pending === undefined) return norm(graph, sum, layer, this.epsilon);
    const normed = graph.newValue('normed');
    this.sum = graph.newValue('residual');
    this.pending = undefined;
    graph.node(
      `com.microsoft.Skip${layer.bias ? '' : 'Simplified'}LayerNormalization`,
      [sum, pending, ...parametersOf(graph, layer)],
      [normed, ABSENT, ABSENT, this.sum],
      { epsilon: { float: this.epsilon } },
    );
    return normed;
  }
}
