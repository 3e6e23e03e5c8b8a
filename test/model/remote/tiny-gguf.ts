import { writeFileSync } from 'node:fs';
import { GGUFValueType as Type, serializeGgufMetadata } from '@huggingface/gguf';

const WIDTH = 32;

type Tensor = [name: string, shape: number[], valueAt?: (index: number) => number];

const text = (value: string) => ({ type: Type.STRING, value });
const count = (value: number) => ({ type: Type.UINT32, value });
const float = (value: number) => ({ type: Type.FLOAT32, value });
const flag = (value: boolean) => ({ type: Type.BOOL, value });
const list = (subType: Type, value: unknown[]) => ({ type: Type.ARRAY, subType, value });

const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const padded = (bytes: Buffer) => Buffer.concat([bytes], Math.ceil(bytes.length / 32) * 32);

function writeGguf(path: string, metadata: object, tensors: Tensor[]) {
  const counts = { version: count(3), tensor_count: { type: Type.UINT64, value: BigInt(tensors.length) } };
  const header = [serializeGgufMetadata({ ...counts, ...metadata } as never, { alignment: 1 })];
  let offset = 0;
  const data = tensors.map(([name, shape, valueAt = () => 0]) => {
    header.push(
      u64(name.length),
      Buffer.from(name),
      u32(shape.length),
      ...shape.map(u64),
      u32(0),
      u64(offset),
    );
    const values = Float32Array.from({ length: shape.reduce((a, b) => a * b) }, (_, index) => valueAt(index));
    const bytes = padded(Buffer.from(values.buffer));
    offset += bytes.length;
    return bytes;
  });
  writeFileSync(path, Buffer.concat([padded(Buffer.concat(header)), ...data]));
}

/**
 * A Llama that answers `reply` to anything. The reply is one token, and the one layer is all zeros,
 * so each token's embedding alone picks the next: the reply after any other token, and then the end.
 */
export function writeParrot(path: string, reply: string) {
  const bytes = Array.from(
    { length: 256 },
    (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`,
  );
  const tokens = ['<unk>', '<s>', '</s>', reply, ...bytes];
  const [END, REPLY] = [2, 3];
  const [unknown, control, normal, byte] = [2, 3, 1, 6];
  const table = [WIDTH, tokens.length];
  const metadata = {
    'general.architecture': text('llama'),
    'llama.context_length': count(4096),
    'llama.embedding_length': count(WIDTH),
    'llama.feed_forward_length': count(WIDTH),
    'llama.block_count': count(1),
    'llama.attention.head_count': count(1),
    'llama.attention.layer_norm_rms_epsilon': float(1e-5),
    'tokenizer.ggml.model': text('llama'),
    'tokenizer.ggml.tokens': list(Type.STRING, tokens),
    'tokenizer.ggml.token_type': list(Type.INT32, [
      unknown,
      control,
      control,
      normal,
      ...bytes.map(() => byte),
    ]),
  };
  const square = ['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'];
  writeGguf(path, metadata, [
    ['token_embd.weight', table, (at) => Number(at % WIDTH === (Math.floor(at / WIDTH) === REPLY ? 1 : 0))],
    ['output.weight', table, (at) => 10 * Number(at === REPLY * WIDTH || at === END * WIDTH + 1)],
    ['output_norm.weight', [WIDTH], () => 1],
    ...['attn_norm', 'ffn_norm'].map((name): Tensor => [`blk.0.${name}.weight`, [WIDTH]]),
    ...square.map((name): Tensor => [`blk.0.${name}.weight`, [WIDTH, WIDTH]]),
  ]);
}

/** A vision tower of zeros in Gemma 3's shape, which makes the server decode and embed each image. */
export function writeProjector(path: string) {
  const [side, patch] = [64, 8];
  const metadata = {
    'general.architecture': text('clip'),
    'clip.projector_type': text('gemma3'),
    'clip.has_vision_encoder': flag(true),
    'clip.use_gelu': flag(true),
    'clip.vision.image_size': count(side),
    'clip.vision.patch_size': count(patch),
    'clip.vision.embedding_length': count(WIDTH),
    'clip.vision.feed_forward_length': count(WIDTH),
    'clip.vision.projection_dim': count(WIDTH),
    'clip.vision.block_count': count(1),
    'clip.vision.attention.head_count': count(1),
    'clip.vision.attention.layer_norm_epsilon': float(1e-5),
    'clip.vision.image_mean': list(Type.FLOAT32, [0.5, 0.5, 0.5]),
    'clip.vision.image_std': list(Type.FLOAT32, [0.5, 0.5, 0.5]),
  };
  const square = ['attn_q', 'attn_k', 'attn_v', 'attn_out', 'ffn_up', 'ffn_down'];
  writeGguf(path, metadata, [
    ['v.patch_embd.weight', [patch, patch, 3, WIDTH]],
    ['v.position_embd.weight', [WIDTH, (side / patch) ** 2]],
    ...['ln1', 'ln2'].map((name): Tensor => [`v.blk.0.${name}.weight`, [WIDTH]]),
    ...square.map((name): Tensor => [`v.blk.0.${name}.weight`, [WIDTH, WIDTH]]),
    ['mm.input_projection.weight', [WIDTH, WIDTH]],
    ['mm.soft_emb_norm.weight', [WIDTH]],
  ]);
}
