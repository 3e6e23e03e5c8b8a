import { colourDistance, SAME_FILL } from '../../../screen/find/ground.js';
import { heightOf, holdsMiddle, middleOf, widthOf } from '../../../vision/boxes.js';
import type { Comparison } from './comparison.js';
import { listedIn } from './layout.js';
import { lineHeightOf, type Scene, type Thing } from './scene.js';

// Finds a snackbar, a toast, a banner or a line of error text that a recording does not have.

/** How apps say that something went wrong, in the commonest languages that the reader has. */
const FAILURE =
  /(?<!\p{L})(errors?|fail(ed|ure)|(could|can|did|was|is)(n['’]?t| ?not)|can['’]t|unable|invalid|incorrect|denied|declined|not saved|went wrong|try again|fehler|fehlgeschlagen|erreur|échec|impossible|errore|erro|falha|no se (pudo|puede|ha podido)|ошибка|не удалось)(?!\p{L})|失败|失敗|错误|錯誤|无法|エラー|できません|오류|실패/iu;

export const tellsOfFailure = ({ text }: Pick<Thing, 'text'>): boolean => FAILURE.test(text);

/** A bar has room for its words and this much more, in dp. */
const MOST_PADDING = 90;
/** Snackbars and toasts stand below this share of the screen's height. */
const FOOT = 0.8;

/** It has a ground of its own across the middle of the screen, and is not one of several cards alike. */
function isOnBar(scene: Scene, thing: Thing): boolean {
  const { box, colour } = scene.fillAround(thing.box);
  const isCentred =
    Math.abs(middleOf(box)[0] - scene.width / 2) < 12 && widthOf(box) > widthOf(thing.box) + 12;
  const isSlim =
    heightOf(box) < heightOf(thing.box) + MOST_PADDING && heightOf(box) > 1.3 * lineHeightOf(thing);
  if (!isCentred || !isSlim) return false;
  return scene.words.every((other) => {
    const fill = scene.fillAround(other.box);
    const isSibling =
      colourDistance(fill.colour, colour) <= SAME_FILL / 2 && Math.abs(fill.box[0] - box[0]) < 3;
    return holdsMiddle(box, other.box) || !isSibling || scene.fieldOf(other);
  });
}

/** A bar may have the page's own colour. It then shows only as words at the foot, far from all others. */
function isAloneAtFoot(scene: Scene, thing: Thing, recorded: Scene): boolean {
  const isAtFoot = ({ height }: Scene, { box }: Thing): boolean => box[3] > FOOT * height;
  const top = Math.min(...scene.saying.filter((each) => isAtFoot(scene, each)).map(({ box }) => box[1]));
  return (
    isAtFoot(scene, thing) &&
    scene.saying.every((other) => isAtFoot(scene, other) || top - other.box[3] > MOST_PADDING) &&
    !recorded.saying.some((each) => isAtFoot(recorded, each))
  );
}

function isRed(scene: Scene, { lines }: Thing): boolean {
  const [red = 0, green = 0, blue = 0] = scene.inkAt(lines[0]!.box)?.colour ?? [];
  return red > 1.6 * Math.max(green, blue) && red > 150 && green < blue + 40;
}

/** The words of any message that the second screen has and the first lacks. */
export function newMessages({ from, reversed, to: scene }: Comparison): Thing[] {
  const fresh = scene.saying.filter(
    (thing) =>
      widthOf(thing.box) > 2 * lineHeightOf(thing) && thing.text.length !== 1 && !reversed.has(thing),
  );
  return fresh.filter((thing) => {
    // A bar looks like a filled field, but the recording has no such field.
    if (scene.fieldOf(thing) && scene.fields.length <= from.fields.length) return false;
    if (isOnBar(scene, thing) || isAloneAtFoot(scene, thing, from)) return true;
    const isAlarming =
      tellsOfFailure(thing) || (!thing.button && isRed(scene, thing) && widthOf(thing.box) > scene.width / 4);
    return isAlarming && !listedIn(scene).has(thing);
  });
}
