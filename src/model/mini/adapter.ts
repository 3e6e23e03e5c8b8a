import type { Adapter } from '../algorithm.js';
import { LAYOUT_FILE, TOKENIZER_FILE } from '../compiler/bundle-file.js';
import type { Engine } from '../inference/engine.js';
import { openDecoder } from '../inference/sequence.js';
import type { Settings } from '../settings.js';
import { vocabularyOf } from '../tokenizer.js';
import type { MiniLayout } from './compiler/plan.js';
import { type MiniParts, MiniDecision } from './decision.js';
import { Encoders } from './encoders.js';
import { prefixOf } from './prompt.js';

export async function openMini(engine: Engine, settings: Settings, reuse: boolean): Promise<Adapter> {
  const layout = engine.json<MiniLayout>(LAYOUT_FILE);
  await openDecoder(engine, layout.decoder);
  const { encode } = vocabularyOf(engine.json(TOKENIZER_FILE));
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
    graphs: ['vision', 'reader', 'span', 'pointer', 'choice', 'aim', ...(perceives ? ['perception'] : [])],
    prepare: (screen) => parts.encoders.read(screen, () => undefined),
    begin: (observation, trace) => new MiniDecision(parts, observation, trace),
  };
}
