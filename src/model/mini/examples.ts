import { type Action, isTouch } from '../../actions/action.js';
import type { Screen } from '../../screen/screen.js';
import type { Element } from '../../vision/element.js';
import { ScreenReader } from '../../vision/screen-reader.js';
import type { ExampleMaker, LabelledStep } from '../examples.js';
import type { PastAction } from '../model.js';
import type { Vocabulary } from '../tokenizer.js';
import { ICON_SIDE, iconPicture } from './icon-patches.js';
import { type Label, labelOf } from './labels.js';
import { piecesOfText, piecesOfWord } from './pieces.js';
import { isWordless, isWorthAToken, type Prompt } from './prompt.js';
import { promptFor } from './shortlist.js';
import { POINTERS, POINTING, type Verb, VERBS } from './vocabulary.js';

// `training/ishift/mini/tune.py` reads these examples.

/** Version 1 was for the ishift-mini of 0.1.0. */
const EXAMPLES_VERSION = 2;

const [FAIR, BEST] = [1, 2];

/** MiniLM reads no more than this as one text. */
const MOST_PIECES = 510;

/** A place on the screen needs the closer look, as in the paper's Algorithm 2. So does finding that a thing is not there. */
const isSlow = (verb: Verb): boolean =>
  verb !== 'answer' &&
  (POINTING.includes(verb as never) || verb.startsWith('scroll') || verb === 'impossible');

/** Each is a pointer, a token, and what pointing there is worth. */
function pointersOf({ target, also = [], text }: Label, { elements, firstElement }: Prompt): number[][] {
  const at = (element: Element, worth: number): number[] => [
    POINTERS.indexOf('target'),
    firstElement + elements.indexOf(element),
    worth,
  ];
  return [
    ...also.filter((other) => other !== target).map((other) => at(other, FAIR)),
    ...(target ? [at(target, BEST)] : []),
    ...(text ?? []).map((word, side) => [POINTERS.indexOf('textStart') + side, word, BEST]),
  ];
}

export function miniExampleMaker(vocabulary: Vocabulary): ExampleMaker {
  const enclosed = (pieces: readonly number[]): number[] => [
    vocabulary.idOf('[CLS]')!,
    ...pieces,
    vocabulary.idOf('[SEP]')!,
  ];
  const readings = new WeakMap<Screen, readonly Element[]>();
  // A recording, or an episode of version 1, does not say what was touched. Its earlier steps do.
  const touches = new WeakMap<Action, PastAction['touched']>();
  let reader: ScreenReader | undefined;

  async function elementsOf(screen: Screen): Promise<readonly Element[]> {
    reader ??= new ScreenReader();
    if (!readings.has(screen))
      readings.set(screen, (await reader.read(screen)).elements.filter(isWorthAToken));
    return readings.get(screen)!;
  }

  async function step(labelled: LabelledStep, screen: Screen): Promise<object | undefined> {
    const elements = await elementsOf(screen);
    const history = labelled.history.map((past) => ({ touched: touches.get(past.action), ...past }));
    const prompt = promptFor(labelled.goal, history, elements);
    const label = labelOf(labelled, prompt);
    const words = prompt.words.map(({ text }) => piecesOfWord(vocabulary, text));
    if (!label || words.flat().length > MOST_PIECES) return undefined;
    if (isTouch(labelled.action)) touches.set(labelled.action, label.target);
    const [wordless, pictured] = [prompt.elements.filter(isWordless), elements.filter(isWordless)];
    return {
      pieces: enclosed(words.flat()),
      pieceWords: [-1, ...words.flatMap((pieces, word) => pieces.map(() => word)), -1],
      texts: prompt.texts.map((text) => enclosed(piecesOfText(vocabulary, text))),
      facts: [...prompt.facts],
      boxes: [...prompt.boxes],
      links: [...prompt.links],
      iconTokens: wordless.map((each) => prompt.firstElement + prompt.elements.indexOf(each)),
      iconRows: wordless.map((each) => pictured.indexOf(each)),
      verb: VERBS.indexOf(label.verb),
      path: isSlow(label.verb) ? 'slow' : 'fast',
      pointers: pointersOf(label, prompt),
    };
  }

  return {
    dialect: 'mini',
    header: { version: EXAMPLES_VERSION },
    step,
    async pixels(screen) {
      const pictures = (await elementsOf(screen))
        .filter(isWordless)
        .map(({ box }) => iconPicture(screen, box));
      return { icons: { shape: [pictures.length, ICON_SIDE, ICON_SIDE], data: Buffer.concat(pictures) } };
    },
    async close() {
      await reader?.close();
      reader = undefined;
    },
  };
}
