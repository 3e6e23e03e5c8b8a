import type { ActualProvider, Precision } from './hardware.js';
import { attendAll, attendCausally } from './onnx/attention.js';
import { Graph, narrowed, type Value, widened } from './onnx/graph.js';
import { type InferenceSession, openSession, Tensor } from './ort.js';
import { countOf, dot } from './vectors.js';

// Small graphs that show what a provider is good for, before anything is downloaded or compiled for it.

const WIDTH = 256;
const PRODUCTS = 16;
const HEAD_SIZE = 64;
const PAST_TOKENS = 20;
const TOLERANCE = 0.02;

function varied(count: number): Float32Array {
  return new Float32Array(count).map((_, i) => Math.sin(i * i));
}

function variedConstant(graph: Graph, ...shape: number[]): Value {
  const values = varied(countOf(shape));
  return narrowed(graph, graph.constant({ type: 'float32', shape }, values));
}

/** The operator that does most of a model's work in this precision, and its weights. int4 also multiplies in int8 on a CPU. */
function productOf(graph: Graph): [operator: string, ...weights: Value[]] {
  if (!graph.precision.startsWith('int')) return ['MatMul', variedConstant(graph, WIDTH, WIDTH)];
  const levels = Int8Array.from(varied(WIDTH * WIDTH), (value) => 63 * value);
  return [
    'com.microsoft.DynamicQuantizeMatMul',
    graph.constant({ type: 'int8', shape: [WIDTH, WIDTH] }, levels),
    graph.constant({ type: 'float32', shape: [WIDTH] }, new Float32Array(WIDTH).fill(1 / 63)),
  ];
}

/** A chain of products, which takes as long as its input has rows. */
export function productGraph(precision: Precision): Graph {
  const graph = new Graph('products', precision);
  const [operator, ...weights] = productOf(graph);
  let x = narrowed(graph, graph.input('x', [1, 'rows', WIDTH]));
  for (let i = 0; i < PRODUCTS; i++) x = graph.op(operator, [x, ...weights]);
  graph.output('y', widened(graph, x));
  return graph;
}

/** Both kinds of attention, used as the models use them. */
function attentionGraph(precision: Precision, rows: number): Graph {
  const graph = new Graph('attention', precision);
  const x = graph.input('x', [1, rows, WIDTH]);
  const length = PAST_TOKENS + rows;
  const [cache, rotation] = [
    variedConstant(graph, 1, 1, PAST_TOKENS, HEAD_SIZE),
    variedConstant(graph, length, HEAD_SIZE / 2),
  ];
  const lengths = [
    graph.constant({ type: 'int32', shape: [1] }, Int32Array.of(length - 1)),
    graph.constant({ type: 'int32', shape: [] }, Int32Array.of(length)),
  ];
  const causal = attendCausally(graph, 0, x, {
    heads: 2,
    kvHeads: 1,
    past: [cache, graph.op('Neg', [cache])],
    present: ['keys', 'values'],
    places: [...lengths, rotation, rotation],
  });
  const all = attendAll(graph, 1, [x, graph.op('Neg', [x]), x], WIDTH / HEAD_SIZE);
  graph.output('y', graph.op('Concat', [causal, all], { axis: 2 }));
  return graph;
}

async function withSession<Result>(
  graph: Graph,
  provider: ActualProvider,
  use: (session: InferenceSession) => Promise<Result>,
  threads?: number,
): Promise<Result> {
  const session = await openSession(graph.encode(), { provider, threads });
  return await use(session).finally(() => session.release());
}

async function run(session: InferenceSession, values: Float32Array): Promise<Float32Array> {
  const { y } = await session.run({ x: new Tensor(values, [1, values.length / WIDTH, WIDTH]) });
  return y!.data as Float32Array;
}

/** The quickest of a few runs: the first compiles shaders, and any may meet a busy moment. */
async function timeOf(session: InferenceSession, rows: number): Promise<number> {
  const zeros = new Float32Array(rows * WIDTH);
  let quickest = Infinity;
  for (let runs = 0; runs < 3; runs++) {
    const start = performance.now();
    await run(session, zeros);
    quickest = Math.min(quickest, performance.now() - start);
  }
  return quickest;
}

/** Some adapters have no fp16. Throws if the provider cannot run fp32 either. */
export async function bestPrecision(provider: ActualProvider): Promise<Precision> {
  const tried = async (precision: Precision): Promise<Precision> => {
    await withSession(productGraph(precision), provider, (session) => run(session, new Float32Array(WIDTH)));
    return precision;
  };
  return await tried('fp16').catch(() => tried('fp32'));
}

/**
 * The runtime does not say which adapter it took, so a software adapter is detected by being slower than the CPU.
 * Small inputs come first, because such an adapter would need minutes for the largest.
 */
export function outrunsCpu(
  provider: ActualProvider,
  precisions: { readonly gpu: Precision; readonly cpu: Precision },
  threads?: number,
): Promise<boolean> {
  const race = async (gpu: InferenceSession, cpu: InferenceSession): Promise<boolean> => {
    for (const rows of [16, 256]) {
      if ((await timeOf(gpu, rows)) > 2 * (await timeOf(cpu, rows)) + 25) return false;
    }
    return (await timeOf(gpu, 4096)) < (await timeOf(cpu, 4096));
  };
  // A GPU widens quantised weights before it multiplies.
  return withSession(productGraph(precisions.gpu === 'fp16' ? 'fp16' : 'fp32'), provider, (gpu) =>
    withSession(productGraph(precisions.cpu), 'cpu', (cpu) => race(gpu, cpu), threads),
  );
}

/** On some adapters, SwiftShader among them, WebGPU's fused attention gives wrong numbers and no error. */
export async function attendsRightly(provider: ActualProvider, precision: Precision): Promise<boolean> {
  // A prompt, a few tokens and a single one may each have their own kernel.
  for (const rows of [70, 3, 1]) {
    const compute = (session: InferenceSession): Promise<Float32Array> => run(session, varied(rows * WIDTH));
    const expected = await withSession(attentionGraph('fp32', rows), 'cpu', compute);
    const actual = await withSession(attentionGraph(precision, rows), provider, compute);
    const error = actual.map((value, i) => value - expected[i]!);
    if (!(dot(error, error) < TOLERANCE ** 2 * dot(expected, expected))) return false;
  }
  return true;
}
