import { fieldsOf, formatAnswer } from '../action-string.js';
import { type ExampleMaker, type LabelledStep, pathLabel, type Pixels } from '../examples.js';
import type { RgbImage } from '../inference/patches.js';
import type { Vocabulary } from '../tokenizer.js';
import { detailOf, imageOf, shrink } from './pixels.js';
import { encodeQuestion, encodeText, type Tokens } from './prompt.js';

function pixelsOf({ width, height, rgb }: RgbImage): Pixels {
  return { shape: [1, height, width, 3], data: rgb };
}

/** Steps that the action string has no words for (a long press, OPEN, WAIT) are skipped. */
export function paperExampleMaker(vocabulary: Vocabulary, tokens: Tokens): ExampleMaker {
  const step = ({ goal, history, action, thought }: LabelledStep): object | undefined => {
    const fields = fieldsOf(action);
    if (!fields) return undefined;
    return {
      question: encodeQuestion(vocabulary, goal, history),
      thought: thought ? encodeText(vocabulary, thought) : undefined,
      path: pathLabel(action),
      answer: [...encodeText(vocabulary, formatAnswer(fields)), tokens.markers.end],
    };
  };
  return {
    dialect: 'paper',
    header: tokens,
    step,
    pixels: (screen) => {
      const shrunk = shrink(screen);
      return Promise.resolve({ image: pixelsOf(imageOf(shrunk)), detail: pixelsOf(detailOf(shrunk)) });
    },
  };
}
