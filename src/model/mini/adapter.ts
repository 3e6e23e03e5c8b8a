import type { Adapter } from '../algorithm.js';
import { LAYOUT_FILE, TOKENIZER_FILE } from '../compiler/bundle-file.js';
import type { Engine } from '../inference/engine.js';
import type { Settings } from '../settings.js';
import { vocabularyOf } from '../tokenizer.js';
import type { MiniLayout } from './compiler/plan.js';
import { MiniDecision } from './decision.js';
import { Icons } from './icons.js';
import { Meanings } from './meanings.js';
import { Screens } from './screens.js';
import { openDecoder } from './sequence.js';

/** ishift-mini. It decides over a screen's elements, and points at one. */
export async function openMini(engine: Engine, settings: Settings, reuse: boolean): Promise<Adapter> {
  const layout = engine.json<MiniLayout>(LAYOUT_FILE);
  const screens = new Screens(engine.hardware, reuse);
  const meanings = new Meanings(engine, layout, vocabularyOf(engine.json(TOKENIZER_FILE)));
  const icons = new Icons(engine, layout.iconNames);
  await openDecoder(engine);
  return {
    graphs: ['text', 'embed', 'answer'],
    async prepare(screen) {
      await meanings.ofTexts((await screens.elementsOf(screen)).map(({ text }) => text));
    },
    begin(observation, trace) {
      if (!reuse) for (const cache of [screens, meanings, icons]) cache.forget();
      return new MiniDecision({ engine, screens, meanings, icons }, settings, observation, trace);
    },
    nameIcons: async (screen, boxes) => (await icons.at(screen, boxes)).map(({ name }) => name),
    close: () => screens.close(),
  };
}
