import type { Random } from '../../../random.js';
import type { Components, Field, Kit, Toggle } from '../kit.js';
import { type Child, div, h, layer, markedButton, type Node, row } from '../node.js';
import { mountReact } from '../react.js';
import type { Theme } from '../theme.js';

/** Holo is Android 4, Material is 5 to 11, and the makers' own designs are all the rest. */
type Era = 'holo' | 'material' | 'maker';

const part = (kind: string, style: string, ...children: Child[]): Node =>
  h('div', { 'data-part': kind, style: `box-sizing:border-box;${style}` }, ...children);

const svg = (size: number, body: string): Node =>
  h('span', {
    style: `display:flex;flex:none;width:${size}px;height:${size}px`,
    html: `<svg viewBox="0 0 24 24" width="100%" height="100%">${body}</svg>`,
  });

const dimmed = (disabled?: boolean): string => (disabled ? 'opacity:0.38;' : '');

function toggles(random: Random, era: Era, theme: Theme): (toggle: Toggle) => Node {
  const { accent, onAccent, faint, rule, dark } = theme;
  const [width, height, side] = [random.between(34, 54), random.between(19, 32), random.between(16, 26)];
  const [corner, stroke, inset] = [
    random.pick([2, 2, 5, side]),
    random.pick([1, 1.5, 2]),
    random.between(1.5, 4),
  ];
  const [hollow, filledDot, ring] = [
    random.chance(0.25),
    random.chance(0.3),
    random.pick([faint, faint, dark ? '#666' : '#ccc']),
  ];
  const knob = (size: number, on: boolean, shift: number, style: string): Node =>
    div(
      `position:absolute;top:50%;translate:0 -50%;${on ? 'right' : 'left'}:${shift}px;width:${size}px;height:${size}px;border-radius:50%;${style}`,
    );
  const track = (checked: boolean): Node => {
    if (era === 'holo')
      return part(
        'switch',
        `width:${width + 36}px;height:24px;background:${rule}`,
        div(`width:50%;height:100%;margin-left:${checked ? 50 : 0}%;background:${checked ? accent : faint}`),
      );
    if (era === 'material')
      return part(
        'switch',
        `position:relative;width:34px;height:14px;margin:3px;border-radius:7px;background:${checked ? accent : faint}70`,
        knob(
          20,
          checked,
          -3,
          `box-shadow:0 1px 3px #0007;background:${checked ? accent : dark ? '#bbb' : '#f1f1f1'}`,
        ),
      );
    const off = hollow
      ? `box-shadow:inset 0 0 0 1.5px ${ring}`
      : `background:${ring === faint ? rule : ring}`;
    return part(
      'switch',
      `position:relative;width:${Math.max(width, height * 1.6)}px;height:${height}px;border-radius:16px;${checked ? `background:${accent}` : off}`,
      knob(
        height - 2 * inset,
        checked,
        inset,
        `box-shadow:0 1px 3px #0004;background:${hollow && !checked && ring === faint ? faint : '#fff'}`,
      ),
    );
  };
  return ({ type, checked }) => {
    if (type === 'switch') return track(checked);
    const solid = checked && era !== 'holo' && !hollow && (type === 'checkbox' || filledDot);
    const ink = solid ? onAccent : accent;
    const mark =
      type === 'radio'
        ? `<circle cx="12" cy="12" r="7" fill="${ink}"/>`
        : `<path d="M4 12l6 6L21 6" fill="none" stroke="${ink}" stroke-width="3"/>`;
    const frame = `border:${stroke}px solid ${checked && era !== 'holo' ? accent : ring};border-radius:${type === 'radio' ? side : corner}px`;
    return part(
      'switch',
      `display:grid;place-items:center;width:${side}px;height:${side}px;${frame};background:${solid ? accent : 'none'}`,
      checked && svg(side - 5, mark),
    );
  };
}

function fields(random: Random, era: Era, theme: Theme): (field: Field) => Node {
  const { accent, faint, rule, surface, text } = theme;
  const look = era === 'maker' ? random.pick(['line', 'box', 'box', 'fill', 'fill', 'card', 'cell']) : 'line';
  const [radius, height, size] = [
    random.pick([0, 4, 8, 12, 26]),
    random.integer(36, 54),
    random.integer(14, 19),
  ];
  const [beside, edge, caption] = [
    random.chance(0.15),
    random.pick([faint, rule, `${faint}80`]),
    random.pick([faint, text]),
  ];
  const hint = random.pick([faint, `${faint}a0`]);
  return ({ type, label, value, disabled, hinted, icon }) => {
    const own = type === 'search' && random.chance(0.8) ? random.pick(['fill', 'card', 'box']) : look;
    const frames = {
      line: `padding:0 4px;border-bottom:1px solid var(--edge);box-shadow:0 var(--extra) 0 var(--edge);${era === 'holo' ? `background:linear-gradient(var(--edge) 0 0) 0 100%/1px 4px no-repeat,linear-gradient(var(--edge) 0 0) 100% 100%/1px 4px no-repeat` : ''}`,
      box: `border:1px solid var(--edge);border-radius:${radius}px`,
      fill: `background:${rule}90;border-radius:${radius}px`,
      card: `background:${surface};border-radius:${radius}px;box-shadow:0 1px 4px #0005`,
      cell: `background:${surface};border-block:1px solid ${rule}`,
    };
    const name =
      !hinted &&
      div(
        `color:${caption};font-size:${beside ? size : size - 3}px;${beside ? 'flex:0 0 30%' : 'margin:0 4px 3px'}`,
        label,
      );
    const font = `flex:1;min-width:0;padding:0;border:0;outline:0;background:none;font-size:${size}px;color:${text};caret-color:${accent}`;
    const control =
      type === 'select'
        ? [
            div(`${font};white-space:nowrap;overflow:hidden`, value),
            svg(22, `<path d="M7 10l5 5 5-5z" fill="${faint}"/>`),
          ]
        : h('input', {
            style: font,
            type: type === 'password' ? type : 'text',
            placeholder: hinted ? label : '',
            defaultValue: value,
          });
    const lens =
      type === 'search' &&
      random.chance(0.8) &&
      svg(
        20,
        `<g fill="none" stroke="${faint}" stroke-width="2"><circle cx="10" cy="10" r="6"/><path d="M14 14l7 7"/></g>`,
      );
    const frame = part(
      'field',
      `display:flex;align-items:center;gap:10px;min-height:${height - (own === 'line' ? 8 : 0)}px;padding:0 14px;${frames[own as keyof typeof frames]}`,
      beside && name,
      lens,
      control,
      icon,
    );
    return h(
      'div',
      { class: 'field', style: `${dimmed(disabled)}--rest:${edge};--accent:${accent};--hint:${hint}` },
      !beside && name,
      frame,
    );
  };
}

const SHEET = `.field{--edge:var(--rest);--extra:0} .field:focus-within{--edge:var(--accent);--extra:1px} .field input::placeholder{color:var(--hint)}`;

/** Android's own widgets of every age, drawn in CSS with measures that vary. */
export const kit: Kit = {
  parts: {},
  components(random, theme): Components {
    const { accent, onAccent, faint, rule, surface, text, tint, dark } = theme;
    const era = random.pick<Era>([
      'holo',
      'material',
      'material',
      'material',
      'maker',
      'maker',
      'maker',
      'maker',
    ]);
    const toggle = toggles(random, era, theme);
    const [radius, height] = [era === 'maker' ? random.pick([4, 8, 12, 30]) : 2, random.integer(32, 52)];
    const lettering = `font-size:${era === 'material' ? 14 : random.integer(13, 18)}px;font-weight:${era === 'holo' ? 400 : random.pick([400, 500, 700])};${era === 'material' ? 'text-transform:uppercase' : ''}`;
    const grey = `background:${dark ? '#5a595b' : '#d6d7d7'};color:${text};box-shadow:0 1px 2px #0005`;
    const looks = {
      filled: era === 'holo' ? grey : `background:${accent};color:${onAccent}`,
      tonal:
        era === 'maker'
          ? random.pick([`background:${tint};color:${text}`, `background:${text};color:${surface}`])
          : grey,
      outlined: `border:1px solid ${random.pick([accent, faint, rule])};color:${random.pick([accent, text])}`,
      plain: `color:${accent}`,
    };
    const [size, padding, ruled, grouped] = [
      random.integer(14, 19),
      random.integer(9, 18),
      random.chance(0.5),
      era === 'maker' && random.chance(0.4),
    ];
    const button: Components['button'] = ({ label, look, disabled, icon }) =>
      row(
        `justify-content:center;gap:8px;white-space:nowrap;height:${height}px;padding:0 16px;border-radius:${radius}px;${lettering};${looks[look]};${dimmed(disabled)}`,
        icon,
        h('span', {}, label),
      );
    const [thumb, rail] = [random.integer(11, 26), random.pick([2, 2, 4, 6, 10])];
    const thumbFill = random.pick([accent, accent, '#fff']);
    return {
      button,
      toggle: (options) =>
        row(
          `gap:${size - 2}px;${dimmed(options.disabled)}font-size:${size}px`,
          div('flex:none', toggle(options)),
          options.label && div('', options.label),
        ),
      field: fields(random, era, theme),
      slider: (value, disabled) =>
        part(
          'slider',
          `position:relative;margin:14px 10px;height:${rail}px;border-radius:5px;${dimmed(disabled)}background:linear-gradient(90deg,${accent} ${value}%,${faint}60 0)`,
          part(
            'thumb',
            `position:absolute;left:${value}%;top:50%;translate:-50% -50%;width:${thumb}px;height:${thumb}px;border-radius:50%;box-shadow:0 1px 4px #0006;background:${thumbFill}`,
          ),
        ),
      spinner() {
        const ring = (style: string): string =>
          `<circle cx="12" cy="12" r="10" fill="none" stroke-width="${thumb / 8}" ${style}/>`;
        const arc = `stroke="${accent}" stroke-dasharray="${random.integer(10, 52)} 99" transform="rotate(${random.integer(0, 359)} 12 12)"`;
        return svg(random.integer(20, 64), (era === 'material' ? '' : ring(`stroke="${rule}"`)) + ring(arc));
      },
      list: (rows) =>
        div(
          grouped ? `margin:10px;border-radius:${random.pick([10, 24])}px;background:${surface}` : '',
          rows.map(({ title, summary, lead, trail }) =>
            row(
              `gap:18px;padding:${padding}px 16px;${ruled ? `border-bottom:1px solid ${rule}` : ''}`,
              lead,
              div(
                'flex:1;min-width:0',
                div(`font-size:${size}px`, title),
                summary && div(`font-size:${size - 2}px;margin-top:2px;color:${faint}`, summary),
              ),
              trail,
            ),
          ),
        ),
      tabs: (labels, chosen) =>
        row(
          '',
          labels.map((label, index) =>
            div(
              `flex:1;padding:14px 0;text-align:center;${lettering};color:${index === chosen ? accent : faint};border-bottom:${index === chosen ? `3px solid ${accent}` : `1px solid ${rule}`}`,
              label,
            ),
          ),
        ),
      dialog({ title, body, actions }) {
        const divided = era !== 'material' && random.chance(0.7);
        const action = (label: string, index: number): Node =>
          div(
            divided ? `flex:1;${index ? `border-left:1px solid ${rule}` : ''}` : '',
            markedButton(label, button({ label, look: 'plain' })),
          );
        return div(
          '',
          div(`position:fixed;inset:0;z-index:35;background:rgba(0,0,0,${random.pick([0.32, 0.6, 0.6])})`),
          layer(
            'panel',
            `left:50%;top:50%;translate:-50% -50%;width:min(${random.integer(74, 92)}%,480px);border-radius:${radius}px;background:${surface};box-shadow:0 8px 24px #0006`,
            div(
              `padding:20px 24px 12px;font-size:20px;${era === 'holo' ? `color:${accent};border-bottom:2px solid` : 'font-weight:500'}`,
              title,
            ),
            div('padding:8px 24px 20px', body),
            row(
              divided ? `border-top:1px solid ${rule}` : 'justify-content:end;padding:8px',
              actions.map(action),
            ),
          ),
        );
      },
      mount: (page, container) => mountReact(div('', h('style', {}, SHEET), page), container),
    };
  },
};
