import type { Graph, Value } from '../../../runtime/onnx/graph.js';
import type { Checkpoint } from '../../compiler/checkpoint/checkpoint.js';
import { linear } from '../../compiler/layers/linear.js';

/** The pieces of ishift-mini's heads, over the tensors of one module. They are small, and never quantised. */
export class HeadParts {
  constructor(
    readonly graph: Graph,
    private readonly module: Checkpoint,
  ) {}

  under(name: string): HeadParts {
    return new HeadParts(this.graph, this.module.under(name));
  }

  /** An operator on `x` and a number. */
  withNumber(operator: string, x: Value, value: number): Value {
    return this.graph.op(operator, [x, this.filled(1, value)]);
  }

  /** A layer norm with no weights. */
  normed(x: Value, width: number): Value {
    return this.graph.op('LayerNormalization', [x, this.filled(width, 1)], { axis: -1 });
  }

  linear(name: string, x: Value, inputs: number, outputs: number): Value {
    return linear(this.graph, x, this.module.affine(name, [outputs, inputs]), 'none');
  }

  /** A linear layer with no bias. */
  project(name: string, x: Value, inputs: number, outputs: number): Value {
    return linear(this.graph, x, { weight: this.module.weight(`${name}.weight`, [outputs, inputs]) }, 'none');
  }

  mlp(name: string, x: Value, [inputs, inner, outputs]: readonly [number, number, number]): Value {
    const hidden = this.graph.op('Gelu', [this.linear(`${name}.up`, x, inputs, inner)]);
    return this.linear(`${name}.down`, hidden, inner, outputs);
  }

  /** Keeps the axis, at a length of 1. */
  reduce(how: 'Max' | 'Min' | 'Mean' | 'Sum' | 'LogSumExp', x: Value, axis: number): Value {
    return this.graph.op(`Reduce${how}`, [x, this.graph.integers([axis])]);
  }

  /** Takes `slots` along an axis of `x`, which has three. A slot past the end gives zeros. */
  gathered(x: Value, slots: Value, axis: number): Value {
    const pads = [0, 0, 0, ...[0, 1, 2].map((each) => Number(each === axis))];
    return this.graph.op('Gather', [this.graph.op('Pad', [x, this.graph.integers(pads)]), slots], { axis });
  }

  private filled(count: number, value: number): Value {
    return this.graph.constant({ type: 'float32', shape: [count] }, new Float32Array(count).fill(value));
  }
}
