import type { Box } from '../actions/action.js';
import { type Block, joined, joinWrapped } from './blocks.js';
import {
  cheapest,
  heightOf,
  holdsMiddle,
  inReadingOrder,
  middleOf,
  overlapAcross,
  overlapDown,
  widthOf,
} from './boxes.js';
import type { Element, Line } from './element.js';
import { captionOfField, labelOfSlider, labelOfSwitch } from './labels.js';
import type { Detection } from './detection.js';
import type { Frame, LinePart, Mark } from './maps.js';

/** A control is no surer than its words. */
function named(part: Frame | Mark, label?: Block): Pick<Element, 'text' | 'box' | 'unread' | 'confidence'> {
  const confidence = Math.min(part.confidence, label?.confidence ?? 1);
  return { text: label?.text ?? '', box: part.box, unread: label?.unread, confidence };
}

/** Builds the elements of one window: the page, or the panel in front of it. */
class Window {
  private readonly elements: Element[] = [];
  /** The words and marks that are not yet a part of something else. */
  private readonly blocks: Set<Block>;
  private readonly marks: Set<Mark>;

  constructor({ frames, marks }: Pick<Detection, 'frames' | 'marks'>, lines: readonly (Line & LinePart)[]) {
    this.blocks = new Set(joinWrapped(lines));
    this.marks = new Set(marks);
    const framed = (kind: Frame['kind']): Frame[] => frames.filter((frame) => frame.kind === kind);
    for (const frame of framed('button')) this.addButton(frame);
    const contents = framed('field').map((frame) => [frame, this.takeContent(frame)] as const);
    for (const [frame, content] of contents) this.addField(frame, content);
    for (const frame of framed('slider')) this.addSlider(frame);
    for (const frame of framed('image')) this.elements.push({ kind: 'image', ...named(frame) });
    for (const mark of this.marks) this.addMark(mark);
    for (const { kind, text, box, unread, confidence, disabled } of this.blocks) {
      const what = kind === 'button' ? { kind, enabled: !disabled } : { kind: 'text' as const };
      this.elements.push({ ...what, text, box, unread, confidence });
    }
  }

  static elementsOf(...parts: ConstructorParameters<typeof Window>): Element[] {
    return new Window(...parts).elements;
  }

  private addButton(frame: Frame): void {
    const inside = [...this.blocks].filter(({ box }) => holdsMiddle(frame.box, box));
    const [label] = inside;
    // A frame around no words is an icon's, and one around several texts is a card.
    if (!label || inside.length > 1) return;
    this.blocks.delete(label);
    for (const mark of this.marks)
      if (mark.kind === 'icon' && holdsMiddle(frame.box, mark.box)) this.marks.delete(mark);
    this.elements.push({ kind: 'button', ...named(frame, label), enabled: !frame.disabled });
  }

  /** A floating label sits on the field's upper edge. */
  private takeContent({ box: field }: Frame): { label?: Block; value?: Block } {
    const inside = inReadingOrder([...this.blocks]).filter(
      ({ box, kind }) =>
        kind !== 'button' && overlapAcross(box, field) > 0 && overlapDown(box, field) > 0.3 * heightOf(box),
    );
    const [first, ...rest] = inside;
    // Of two lines, one above the other, the smaller upper one is the label whatever it looks like.
    const floats =
      first &&
      rest[0] &&
      first.box[3] < middleOf(rest[0].box)[1] &&
      first.lineHeight < 0.9 * rest[0].lineHeight;
    const label = first && (first.kind !== 'value' || floats) ? first : undefined;
    const content = inside.filter((block) => block !== label && (block.kind !== 'label' || floats));
    const value = content.length > 0 ? content.reduce(joined) : undefined;
    for (const block of [label, ...content]) if (block) this.blocks.delete(block);
    return { label, value };
  }

  private addField(frame: Frame, { label, value }: { label?: Block; value?: Block }): void {
    const name = named(frame, label ?? captionOfField(frame.box, [...this.blocks]));
    this.elements.push({
      kind: 'field',
      ...name,
      value: value?.text ?? '',
      focused: frame.active,
      enabled: !frame.disabled,
      unread: name.unread ?? value?.unread,
      confidence: Math.min(name.confidence, value?.confidence ?? 1),
    });
  }

  /** Without a thumb it is only a progress bar. */
  private addSlider(frame: Frame): void {
    const marks = [...this.marks];
    const onTrack = ({ box }: Mark): boolean =>
      overlapDown(box, frame.box) > 0 && overlapAcross(box, frame.box) > 0;
    const thumb = cheapest(marks.filter(onTrack), ({ kind }) => (kind === 'thumb' ? 0 : 1));
    if (!thumb) return;
    this.marks.delete(thumb);
    const label = labelOfSlider(
      frame.box,
      [...this.blocks],
      marks.filter(({ kind }) => kind === 'icon').map(({ box }) => box),
    );
    const place = (middleOf(thumb.box)[0] - frame.box[0]) / widthOf(frame.box);
    const value = Math.round(Math.min(Math.max(place, 0), 1) * 100) / 100;
    this.elements.push({ kind: 'slider', ...named(frame, label), value, enabled: !frame.disabled });
  }

  private addMark(mark: Mark): void {
    const { kind, box, active, disabled } = mark;
    if (kind === 'icon' || kind === 'spinner') this.elements.push({ kind, ...named(mark) });
    if (kind !== 'switch') return;
    const toggles = [...this.marks].filter((each) => each.kind === 'switch').map((each) => each.box);
    const label = labelOfSwitch(box, toggles, [...this.blocks]);
    this.elements.push({ kind, ...named(mark, label), checked: active, enabled: !disabled });
  }
}

/** The elements of a screen, in reading order and in its pixels. */
export function assemble(detection: Detection, lines: readonly (Line & LinePart)[]): Element[] {
  const { panel, keyboard, frames, marks } = detection;
  const isCovered = (box: Box): boolean => panel !== undefined && !holdsMiddle(panel, box);
  const elements = [false, true].flatMap((covered) => {
    const here = ({ box }: { box: Box }): boolean => isCovered(box) === covered;
    const found = Window.elementsOf(
      { frames: frames.filter(here), marks: marks.filter(here) },
      lines.filter(here),
    );
    return covered ? found.map((element): Element => ({ ...element, covered })) : found;
  });
  if (keyboard) elements.push({ kind: 'keyboard', text: '', box: keyboard, confidence: 1 });
  return inReadingOrder(elements);
}
