import { mdiMagnify } from '@mdi/js';
import type { System } from '../system/app.js';
import { fitEnd, widthOf } from './font.js';
import { rect, type Rect, type View } from './view.js';
import { icon, label } from './widgets.js';

/** A line of text that can be typed into. The cursor is drawn at its end. */
export class TextField {
  value = '';
  onEnter?: () => void;

  constructor(
    readonly hint: string,
    readonly password = false,
  ) {}

  /** The bare field, with its text starting `indent` dp in. */
  view(system: System, box: Rect, indent: number): View {
    const { theme } = system;
    const focused = system.keyboard.field === this;
    const text = this.password ? '•'.repeat([...this.value].length) : this.value;
    const line = rect(box.x + indent, box.y, box.w - indent - 16, box.h);
    const style = { size: 16, color: text ? theme.text : theme.secondaryText };
    const shown = fitEnd(text, style, line.w);
    const children = [label(line, shown || this.hint, style)];
    if (focused && system.cursorIsLit) {
      children.push({
        box: rect(line.x + widthOf(shown, style) - 1, box.y + box.h / 2 - 10, 2, 20),
        fill: theme.accent,
      });
    }
    const onTap = () => system.keyboard.focus(this);
    return {
      box,
      widget: 'EditText',
      text: text || this.hint,
      password: this.password,
      focused,
      onTap,
      children,
    };
  }

  /** As in a form. Once it holds text, its hint moves up into the outline. */
  outlined(system: System, box: Rect): View[] {
    const { theme } = system;
    const field = this.view(system, box, 16);
    const color = field.focused ? theme.accent : theme.outline;
    const style = { size: 12, color: theme.secondaryText, centred: true };
    const caption = rect(box.x + 12, box.y - 8, widthOf(this.hint, style) + 8, 16);
    return [
      { ...field, stroke: color, radius: 4 },
      ...(this.value ? [{ ...label(caption, this.hint, style), fill: theme.surface }] : []),
    ];
  }

  searchBar(system: System, box: Rect, lead?: View): View {
    const { container, secondaryText } = system.theme;
    const magnifier = icon(rect(box.x + 4, box.y, 48, box.h), mdiMagnify, secondaryText);
    const field = this.view(system, box, 52);
    return {
      ...field,
      fill: container,
      radius: box.h / 2,
      children: [lead ?? magnifier, ...(field.children ?? [])],
    };
  }

  /** Whether a search for this field's text finds `name`. */
  finds(name: string): boolean {
    return name.toLowerCase().includes(this.value.trim().toLowerCase());
  }
}
