import '@material/web/all.js';
import type { Kit } from '../kit.js';
import { div, h, markedButton, row } from '../node.js';
import { mountReact } from '../react.js';
import { setVariables } from '../theme.js';

const LOOKS = { filled: 'filled', tonal: 'filled-tonal', outlined: 'outlined', plain: 'text' };

export const kit: Kit = {
  parts: {
    switch: 'md-switch, md-checkbox, md-radio',
    slider: '.track',
    thumb: '.handleNub',
    panel: 'dialog[open]',
  },
  components(random, theme) {
    const { background, surface, text, faint, rule, accent, onAccent, tint } = theme;
    const colours = {
      ...{ primary: accent, 'on-primary': onAccent, 'primary-container': tint, 'on-primary-container': text },
      ...{
        'secondary-container': tint,
        'on-secondary-container': text,
        outline: faint,
        'outline-variant': rule,
      },
      ...{ surface: background, 'on-surface': text, 'on-surface-variant': faint },
      ...{ 'surface-container-high': surface, 'surface-container-highest': rule },
    };
    setVariables(
      Object.fromEntries(Object.entries(colours).map(([name, value]) => [`md-sys-color-${name}`, value])),
    );
    setVariables({ 'md-ref-typeface-plain': 'var(--font)', 'md-ref-typeface-brand': 'var(--font)' });
    const [variant, icons] = [random.pick(['filled', 'outlined']), random.chance(0.3)];
    return {
      button: ({ label, look, disabled, icon }) =>
        h(`md-${LOOKS[look]}-button`, { disabled }, icon && h('span', { slot: 'icon' }, icon), label),
      toggle({ type, checked, disabled, label }) {
        const control = h(`md-${type}`, {
          [type === 'switch' ? 'selected' : 'checked']: checked,
          disabled,
          icons,
          style: 'flex:none',
        });
        return label ? row('gap:14px;min-height:36px', control, div('', label)) : control;
      },
      field({ type, label, value, disabled, hinted, icon }) {
        const shared = {
          disabled,
          style: 'width:100%;min-width:0',
          ...(hinted ? { placeholder: label } : { label }),
        };
        if (type === 'select')
          return h(
            `md-${variant}-select`,
            shared,
            h('md-select-option', { selected: true, value }, h('div', { slot: 'headline' }, value)),
          );
        return h(
          `md-${variant}-text-field`,
          { ...shared, value, type: type === 'password' ? type : 'text' },
          icon && h('span', { slot: 'trailing-icon', style: 'display:flex' }, icon),
        );
      },
      slider: (value, disabled) => h('md-slider', { value, disabled, style: 'width:100%' }),
      spinner: () => h('md-circular-progress', { indeterminate: true }),
      list: (rows) =>
        h(
          'md-list',
          { style: 'background:none' },
          rows.map(({ title, summary, lead, trail }) =>
            h(
              'md-list-item',
              {},
              lead && h('div', { slot: 'start' }, lead),
              h('div', { slot: 'headline' }, title),
              summary && h('div', { slot: 'supporting-text' }, summary),
              trail && h('div', { slot: 'end' }, trail),
            ),
          ),
        ),
      tabs: (labels, chosen) =>
        h(
          'md-tabs',
          {},
          labels.map((label, index) => h('md-primary-tab', { active: index === chosen }, label)),
        ),
      dialog: ({ title, body, actions }) =>
        h(
          'md-dialog',
          { open: true, quick: true, noFocusTrap: true, 'data-dialog': '' },
          h('div', { slot: 'headline' }, title),
          h('div', { slot: 'content' }, body),
          h(
            'div',
            { slot: 'actions' },
            actions.map((label) => markedButton(label, h('md-text-button', {}, label))),
          ),
        ),
      mount: (page, container) => mountReact(div('', page), container),
    };
  },
};
