import { Random } from '../../random.js';
import type { Material } from '../material.js';
import type { Button, Components, Field, Kit, Toggle } from './kit.js';
import { div, h, marked, type Node } from './node.js';
import { colour, randomTheme, type Theme } from './theme.js';

/** The makings of one screen: its theme, its words and pictures, and its library's controls with their truth. */
export class App {
  readonly random: Random;
  readonly theme: Theme;
  readonly ui: Components;
  /** The side margin. */
  readonly pad: number;
  private mayFocus = true;

  constructor(
    kit: Kit,
    readonly material: Material,
  ) {
    this.random = new Random(material.seed);
    this.theme = randomTheme(this.random);
    this.ui = kit.components(this.random, this.theme);
    this.pad = this.random.pick([8, 12, 16, 16, 16, 20, 24, 32]);
  }

  words(least: number, most = least): string {
    const { random, material } = this;
    return random.pick(material.phrases[Math.min(random.integer(least, most), material.phrases.length) - 1]!);
  }

  number(): string {
    return this.random.pick(this.material.numbers);
  }

  sentences(count: number): string {
    return Array.from({ length: count }, () => this.words(4, 6)).join(' ');
  }

  vivid(): string {
    return colour(this.random.between(0, 360), this.random.between(40, 90), this.random.between(35, 60));
  }

  icon(size = 24, style = '', html = this.random.pick(this.material.icons)): Node {
    return h('span', {
      html,
      style: `display:inline-flex;flex:none;width:${size}px;height:${size}px;${style}`,
    });
  }

  /** A glyph on a coloured tile. */
  tile(size: number, fill = this.vivid(), ink = '#fff', radius = this.random.pick([0.5, 0.5, 0.25])): Node {
    const style = `width:${size}px;height:${size}px;border-radius:${size * radius}px;background:${fill};color:${ink}`;
    return div(`display:grid;place-items:center;flex:none;${style}`, this.icon(Math.round(size * 0.58)));
  }

  photo(): string {
    return `background:url(${this.random.pick(this.material.photos)}) center/cover`;
  }

  /** A photograph or an illustration. */
  picture(width: string, height: number, radius = 0): Node {
    const { random, material } = this;
    const style = `flex:none;width:${width};height:${height}px;border-radius:${radius}px`;
    const ground = random.pick([
      'transparent',
      this.vivid(),
      `linear-gradient(${this.vivid()},${this.vivid()})`,
    ]);
    const art = { html: random.pick(material.artwork), style: `${style};background:${ground}` };
    return marked({ kind: 'image' }, random.chance(0.65) ? div(`${style};${this.photo()}`) : h('div', art));
  }

  button(options: Partial<Button> = {}): Node {
    const { random } = this;
    const button = {
      label: this.words(1, 2),
      look: random.pick(['filled', 'filled', 'tonal', 'outlined', 'plain'] as const),
      disabled: random.chance(0.12),
      icon: random.chance(0.12) ? this.icon(18) : undefined,
      ...options,
    };
    return marked({ kind: 'button', text: button.label, enabled: !button.disabled }, this.ui.button(button));
  }

  /** `text` is its label where that stands elsewhere in its row. */
  toggle(options: Pick<Toggle, 'type' | 'label'>, text = options.label): Node {
    const toggle = { checked: this.random.chance(0.5), disabled: this.random.chance(0.12), ...options };
    const mark = { kind: 'switch', text, checked: toggle.checked, enabled: !toggle.disabled } as const;
    return marked(mark, this.ui.toggle(toggle));
  }

  field(options: Partial<Field> = {}, draw?: (field: Field) => Node): Node {
    const { random } = this;
    const type =
      options.type ??
      random.weighted<Field['type']>([
        [8, 'text'],
        [1, 'password'],
        [1.3, 'select'],
      ]);
    const typed =
      type === 'password'
        ? 'x'.repeat(random.integer(3, 12))
        : random.chance(0.25)
          ? this.number()
          : this.words(1, 2);
    const field = {
      type,
      label: this.words(1, 2),
      value: type === 'select' || random.chance(0.45) ? typed : '',
      disabled: random.chance(0.08),
      hinted: type === 'search',
      icon: type !== 'select' && random.chance(0.15) ? this.icon(20) : undefined,
      ...options,
    };
    const focused = this.mayFocus && !field.disabled && type !== 'select' && random.chance(draw ? 0.85 : 0.3);
    this.mayFocus &&= !focused;
    const value = type === 'password' ? '•'.repeat(field.value.length) : field.value;
    const text = field.hinted && value ? '' : field.label;
    return marked(
      { kind: 'field', text, value, focused, enabled: !field.disabled },
      draw ? draw(field) : this.ui.field(field),
    );
  }

  /** For a page that a dialog will take the focus from. */
  withoutFocus<T>(build: () => T): T {
    this.mayFocus = false;
    const built = build();
    this.mayFocus = true;
    return built;
  }

  slider(text = ''): Node {
    const [value, disabled] = [this.random.integer(0, 100), this.random.chance(0.1)];
    return marked(
      { kind: 'slider', text, value: value / 100, enabled: !disabled },
      this.ui.slider(value, disabled),
    );
  }

  spinner(): Node {
    return marked({ kind: 'spinner' }, this.ui.spinner());
  }
}
