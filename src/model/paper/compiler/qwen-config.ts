import { z } from 'zod';
import { countSchema, decoderSchema } from '../../compiler/networks/decoder.js';
import { qwenVisionSchema } from './qwen-vision.js';

const ropeSchema = z.object({
  rope_theta: z.number().positive().optional(),
  mrope_section: z.tuple([countSchema, countSchema, countSchema]).optional(),
});

const flatSchema = decoderSchema.extend({
  rope_theta: decoderSchema.shape.rope_theta.default(1_000_000),
  rope_scaling: ropeSchema.nullish(),
  rope_parameters: ropeSchema.nullish(),
  use_sliding_window: z.literal(false).nullish(),
  tie_word_embeddings: z.boolean().default(false),
  vision_config: qwenVisionSchema.prefault({}),
});

/** Qwen2-VL's config.json. The decoder's fields are at the top in transformers 4, and under `text_config` in 5. */
export const qwenConfigSchema = z
  .looseObject({ text_config: z.looseObject({}).optional() })
  .transform((config): unknown => ({ ...config.text_config, ...config }))
  .pipe(flatSchema)
  .transform((config) => {
    const rope = config.rope_parameters ?? config.rope_scaling;
    const sections = rope?.mrope_section ?? [16, 24, 24];
    const ropeAxes = sections.flatMap((pairs, axis) => Array<number>(pairs).fill(axis));
    return { ...config, rope_theta: rope?.rope_theta ?? config.rope_theta, ropeAxes };
  })
  .refine(
    ({ ropeAxes, hidden_size, num_attention_heads }) =>
      2 * ropeAxes.length * num_attention_heads === hidden_size,
    {
      path: ['mrope_section'],
      message: 'it does not add up to half of a head',
    },
  );
