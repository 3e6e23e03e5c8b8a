import type { Adapter, Tracer, DecisionStages } from '../algorithm.js';
import { LAYOUT_FILE, TOKENIZER_FILE } from '../compiler/bundle-file.js';
import type { Engine } from '../inference/engine.js';
import { openDecoder, Sequence } from '../inference/sequence.js';
import type { Observation } from '../model.js';
import type { Settings } from '../settings.js';
import { vocabularyOf } from '../tokenizer.js';
import type { PaperLayout } from './compiler/plan.js';
import { Encoders } from './encoders.js';
import { FIRST_WORD, writeAction } from './grammar.js';
import { detailOf, imageOf, shrink, TOKEN_SIDE } from './pixels.js';
import { encodeQuestion, tokensOf } from './prompt.js';
import { TokenWriter } from './writer.js';

/** The authors' 2.5B model. It reads the perception features as tokens, and writes its action as text. */
export async function openPaper(engine: Engine, settings: Settings, reuse: boolean): Promise<Adapter> {
  const layout = engine.json<PaperLayout>(LAYOUT_FILE);
  const vocabulary = vocabularyOf(engine.json(TOKENIZER_FILE));
  const { markers, fixed } = tokensOf(vocabulary, engine.folder);
  await openDecoder(engine, layout.decoder);
  const encoders = new Encoders(engine, layout, reuse);

  // Every step starts with the same words, which go through the decoder once.
  const opening = new Sequence(engine, layout.decoder);
  opening.append(engine.rows(layout.embeddings, fixed.beforeImage));

  const begin = ({ goal, history, screen }: Observation, trace: Tracer): DecisionStages => {
    const question = encodeQuestion(vocabulary, goal, history);
    const shrunk = shrink(screen);
    const sequence = new Sequence(engine, layout.decoder);
    const writer = new TokenWriter(sequence, engine, layout, vocabulary);
    const answer: DecisionStages['answer'] = async () => {
      const start = sequence.length - 1;
      const action = await writeAction(writer);
      trace('answer', sequence.statesSince(start));
      return { action };
    };
    return {
      sequence,
      answer,
      async look() {
        const image = imageOf(shrunk);
        const tokens = await encoders.imageTokens(image);
        trace('image', tokens);
        await sequence.startFrom(opening);
        sequence.append(tokens, settings.positions === 'mrope' ? image.width / TOKEN_SIDE : undefined);
        writer.write(...fixed.afterImage, ...question, ...fixed.beforeThoughts);
      },
      thoughtOf: (state) => (settings.feedback ? state : writer.embed([markers.latent])),
      async choosePath() {
        writer.write(...fixed.afterThoughts);
        const logits = await writer.logitsOf([markers.bop, vocabulary.encode(FIRST_WORD)[0]!]);
        trace('path', logits);
        return logits[0]! > logits[1]! ? 'slow' : 'fast';
      },
      async requestPerception() {
        writer.write(markers.bop);
        // The control state is one more latent thought: it takes the place of <ctrl>.
        const control = await sequence.state();
        trace('control', control);
        sequence.append(control);
        writer.write(...fixed.beforeFeatures);
        return control;
      },
      perceive: () => encoders.features(detailOf(shrunk)),
      async answerClosely(control, features) {
        if (features) {
          const projected = await encoders.project(features, control, settings.projector);
          trace('perception', projected);
          sequence.append(projected);
        }
        writer.write(...fixed.afterFeatures);
        return await answer();
      },
    };
  };
  const perceives = settings.perception && settings.path !== 'fast';
  // No `prepare`: the vision tower is slow and cannot be stopped, so encoding the wrong screen would cost too much.
  return { graphs: ['vision', ...(perceives ? ['perception', 'projector'] : [])], begin };
}
