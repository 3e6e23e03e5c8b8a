import type { Element, ElementKind } from '../../src/vision/element.js';
import type { Style } from './style.js';
import type { Block, Widget } from './widgets.js';

// Turns widgets into the elements that a faultless reader would find.

export type Rect = [left: number, top: number, right: number, bottom: number];

/** One element of a widget. Its `main` one says what it is, and a `toggle` is the switch beside that. */
export interface Part extends Pick<Element, 'checked' | 'focused' | 'value'> {
  readonly widget?: Widget;
  readonly role: 'main' | 'toggle' | 'value' | 'extra';
  kind: ElementKind;
  text: string;
  rect: Rect;
  icon?: string;
  covered?: true;
}

const ICON = 20;

export class Canvas {
  readonly parts: Part[] = [];

  constructor(
    private readonly style: Style,
    private readonly focus?: Widget,
  ) {}

  widthOf(text: string, size = this.style.font): number {
    return size * (0.2 + text.length * (/[\u3000-\ud7ff]/.test(text) ? 0.95 : 0.5));
  }

  /** `align` is 0 for the left of the space, and 1 for its right. Long text wraps. Gives the text's foot. */
  text(
    widget: Widget | undefined,
    role: Part['role'],
    text: string,
    [left, top, right]: readonly number[],
    size: number,
    align = 0,
  ): number {
    const [room, wanted] = [Math.max(30, right! - left!), this.widthOf(text, size)];
    const [width, height] = [Math.min(room, wanted), size * (1.25 * Math.ceil(wanted / room) - 0.05)];
    const x = left! + align * (room - width);
    if (text)
      this.parts.push({ widget, role, kind: 'text', text, rect: [x, top!, x + width, top! + height] });
    return top! + height;
  }

  icon(
    widget: Widget | undefined,
    role: Part['role'],
    icon: string,
    x: number,
    y: number,
    side = ICON,
  ): void {
    const rect: Rect = [x - side / 2, y - side / 2, x + side / 2, y + side / 2];
    if (icon === 'avatar' && this.style.avatarLetters && widget?.label)
      this.text(widget, 'extra', widget.label.charAt(0), [x - 6, y - 10, x + 24], 17);
    else this.parts.push({ widget, role, kind: icon === 'photo' ? 'image' : 'icon', text: '', rect, icon });
  }

  /** How wide a control is when it stands in a bar or a row. */
  spanOf({ look, label }: Widget): number {
    return look === 'icon'
      ? 44
      : look === 'switch' || look === 'check'
        ? 52
        : this.widthOf(label) + (look === 'button' ? 32 : 14);
  }

  /** A control by itself, around a point. */
  control(widget: Widget, x: number, y: number, width = this.spanOf(widget)): void {
    const { font, capitalButtons } = this.style;
    const text = capitalButtons && widget.look !== 'text' ? widget.label.toUpperCase() : widget.label;
    if (widget.look === 'icon') this.icon(widget, 'main', widget.icon!, x, y);
    else if (widget.look === 'button')
      this.parts.push({
        widget,
        role: 'main',
        kind: 'button',
        text,
        rect: [x - width / 2 + 3, y - 19, x + width / 2 - 3, y + 19],
      });
    else this.text(widget, 'main', text, [x - width / 2, y - font * 0.55, x + width / 2], font * 0.9, 0.5);
  }

  /** From the right, leftwards. Gives the left edge of the last. */
  controls(widgets: readonly Widget[], right: number, y: number): number {
    for (const widget of widgets.toReversed()) {
      const width = Math.min(this.spanOf(widget), 170);
      this.control(widget, right - width / 2, y, width);
      right -= width;
    }
    return right;
  }

  /** Draws from `top` down, and gives the foot. */
  block(block: Block, left: number, top: number, right: number): number {
    if (!Array.isArray(block)) return this.widget(block, left, top, right);
    const width = (right - left) / block.length;
    return Math.max(
      top,
      ...block.map((each, at) => this.widget(each, left + at * width, top, left + (at + 1) * width, true)),
    );
  }

  private widget(widget: Widget, left: number, top: number, right: number, isCell = false): number {
    const { font, padding, selects, facts } = this.style;
    const [middle, space] = [(left + right) / 2, [left, top + padding / 2, right]];
    const { look, label, icon, value = '' } = widget;
    switch (look) {
      case 'title':
      case 'heading':
      case 'text':
        return (
          padding / 2 +
          this.text(
            widget,
            'main',
            label,
            space,
            font * { title: 1.6, heading: 0.95, text: 0.9 }[look],
            isCell ? 0.5 : 0,
          )
        );
      case 'button':
      case 'link':
      case 'icon': {
        const isWide = isCell || label.length % 3 > 0;
        const width = isWide ? right - left : Math.min(right - left, this.spanOf(widget));
        this.control(
          widget,
          isWide ? middle : this.style.chevrons ? right - width / 2 : left + width / 2,
          top + 24,
          width,
        );
        return top + 42 + padding / 2;
      }
      case 'tab':
      case 'tile': {
        const side = look === 'tile' ? Math.min(54, right - left - 12) : ICON;
        if (icon) this.icon(widget, label ? 'extra' : 'main', icon, middle, top + 6 + side / 2, side);
        this.text(
          widget,
          'main',
          label,
          [left + 2, top + (icon ? side + 12 : 18), right - 2],
          font * 0.75,
          0.5,
        );
        return top + side + 2 * font + padding;
      }
      case 'image':
      case 'card': {
        const foot = top + Math.min(190, (right - left) * 0.6);
        this.parts.push({
          widget,
          role: label ? 'extra' : 'main',
          kind: 'image',
          text: '',
          icon: 'photo',
          rect: [left + 3, top + 6, right - 3, foot],
        });
        if (look === 'image') return foot + padding;
        const end = this.row(
          { ...widget, icon: undefined, trail: undefined },
          widget,
          left + 6,
          foot,
          right - 6,
        );
        if (widget.trail) this.controls(widget.trail, right, end + 14);
        return end + (widget.trail ? 44 : 0);
      }
      case 'emblem':
        this.icon(widget, 'extra', icon!, middle, top + 220, 56);
        return padding + this.text(widget, 'main', label, [left, top + 280, right], font, 0.5);
      case 'spinner':
        this.text(widget, 'extra', label, [left, top + 270, right], font, 0.5);
        this.parts.push({
          widget,
          role: 'main',
          kind: 'spinner',
          text: '',
          rect: [middle - 20, top + 210, middle + 20, top + 250],
        });
        return top + 300;
      case 'field':
        return this.field(widget, left + 2, top + padding / 2, right - 2);
      case 'slider': {
        const foot = this.text(widget, 'extra', label, space, font);
        if (facts === 'trailing')
          this.text(widget, 'value', `${Math.round(100 * widget.place!)}%`, space, font * 0.9, 1);
        this.parts.push({
          widget,
          role: 'main',
          kind: 'slider',
          text: label,
          value: widget.place,
          rect: [left, foot + 8, right, foot + 28],
        });
        return foot + 28 + padding;
      }
      case 'select':
        if (selects !== 'field') return this.pair(widget, selects, left, top, right);
        top = this.field(widget, left + 2, top + padding / 2, right - 2);
        this.icon(widget, 'extra', 'expand_more', right - 24, top - 26 - padding / 2, 12);
        return top;
      case 'fact':
        if (facts === 'inline')
          return padding / 2 + this.text(widget, 'value', `${label}: ${value}`, space, font);
        if (facts !== 'stacked') return this.pair(widget, facts, left, top, right);
        return (
          padding / 2 +
          this.text(
            widget,
            'value',
            value,
            [left, 4 + this.text(widget, 'main', label, space, font * 0.8), right],
            font * 1.2,
          )
        );
      default:
        return this.row(widget, widget, left, top, right);
    }
  }

  private pair(
    widget: Widget,
    form: 'summary' | 'trailing',
    left: number,
    top: number,
    right: number,
  ): number {
    const { font, padding, chevrons } = this.style;
    const split = form === 'summary' ? right : left + 0.6 * (right - left);
    const foot = this.text(widget, 'main', widget.label, [left, top + padding, split], font);
    const space =
      form === 'summary' ? [left, foot + 3, right] : [split, top + padding, right - (chevrons ? 24 : 0)];
    if (chevrons && widget.opens)
      this.icon(widget, 'extra', 'chevron_right', right - 8, top + padding + 9, 12);
    return (
      padding +
      Math.max(
        foot,
        this.text(widget, 'value', widget.value ?? '', space, font * 0.88, form === 'summary' ? 0 : 1),
      )
    );
  }

  private row(
    { look, label, icon, summary, trail, on }: Widget,
    widget: Widget,
    left: number,
    top: number,
    right: number,
  ): number {
    const { font, padding, boxesLead, chevrons } = this.style;
    const y = top + padding + font * (summary ? 1.2 : 0.6);
    if (on !== undefined) {
      const [leads, half] = [look !== 'switch' && boxesLead, look === 'switch' ? 23 : 10];
      const x = leads ? left + half : right - half;
      this.parts.push({
        widget,
        role: 'toggle',
        kind: 'switch',
        text: label,
        checked: on,
        rect: [x - half, y - 11, x + half, y + 11],
      });
      [left, right] = leads ? [left + 34, right] : [left, right - 56];
    }
    if (icon) {
      const side = icon === 'photo' || icon === 'avatar' ? 42 : ICON;
      this.icon(widget, 'extra', icon, left + side / 2, y, side);
      left += side + 22;
    }
    if (trail) right = this.controls(trail, right, y);
    else if (chevrons && (widget.opens ?? widget.builds))
      this.icon(widget, 'extra', 'chevron_right', right - 8, y, 12);
    const foot = this.text(widget, 'main', label, [left, top + padding, right], font);
    return (
      padding + (summary ? this.text(widget, 'extra', summary, [left, foot + 3, right], font * 0.85) : foot)
    );
  }

  /** A search bar has only a hint, whatever the style. */
  field(widget: Widget, left: number, top: number, right: number, form = this.style.fields): number {
    const { font, padding } = this.style;
    const { label, password, icon } = widget;
    const value = password ? '•'.repeat(widget.value?.length ?? 0) : (widget.value ?? '');
    if (form === 'caption') top = 4 + this.text(widget, 'extra', label, [left, top, right], font * 0.85);
    if (form === 'beside') this.text(widget, 'extra', label, [left, top + 16, (left += 110)], font);
    const text = form === 'hint' && value ? '' : label;
    this.parts.push({
      widget,
      role: 'main',
      kind: 'field',
      text,
      value,
      focused: this.focus === widget,
      rect: [left, top, right, top + 50],
    });
    if (icon) this.icon(widget, 'extra', icon, left + 24, top + 25);
    if (widget.trail) this.controls(widget.trail, right - 4, top + 25);
    return top + 50 + padding / 2;
  }
}
