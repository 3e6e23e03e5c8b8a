import type { Dialect } from '../../algorithm.js';
import { LAYOUT_FILE } from '../../compiler/bundle-file.js';
import type { MiniLayout } from '../../compiler/mini.js';
import type { Engine } from '../../runtime/engine.js';
import { readVocabulary } from '../../runtime/tokenizer.js';
import type { Settings } from '../../settings.js';
import { Encoders } from './encoders.js';
import { prefixOf } from './prompt.js';
import { type MiniParts, MiniStep } from './step.js';

export async function openMini(engine: Engine, settings: Settings, reuse: boolean): Promise<Dialect> {
  const layout = engine.json<MiniLayout>(LAYOUT_FILE);
  const { encode } = await readVocabulary(engine.folder);
  const parts: MiniParts = {
    engine,
    layout,
    encode,
    encoders: new Encoders(engine, reuse),
    minConfidence: settings.minConfidence,
    prefix: prefixOf(encode),
    thoughtScale: engine.table(layout.thoughtScale),
  };
  const perceives = settings.perception && settings.path !== 'fast';
  return {
    graphs: [
      'vision',
      'reader',
      'decoder',
      'span',
      'pointer',
      'choice',
      'aim',
      ...(perceives ? ['perception'] : []),
    ],
    begin: (situation, observe) => new MiniStep(parts, situation, observe),
  };
}
