import * as Vant from 'vant';
import 'vant/lib/index.css';
import type { Kit } from '../kit.js';
import { div, h, markedButton, row } from '../node.js';
import { setVariables } from '../theme.js';
import { mountVue } from '../vue.js';

export const kit: Kit = {
  parts: {
    switch: '.van-switch, .van-checkbox__icon, .van-radio__icon',
    field: '.van-field',
    thumb: '.van-slider__button',
    panel: '.van-dialog',
  },
  components(random, { dark, accent }) {
    document.documentElement.className = dark ? 'van-theme-dark' : '';
    const primary = [
      'button-primary-background',
      'button-primary-border-color',
      'switch-on-background',
      'slider-active-background',
      'checkbox-checked-icon-color',
      'radio-checked-icon-color',
    ];
    if (random.chance(0.7)) setVariables(Object.fromEntries(primary.map((name) => [`van-${name}`, accent])));
    const [round, inset, square] = [0.4, 0.4, 0.5].map((share) => random.chance(share));
    const [labelAlign, size] = [
      random.pick(['left', 'left', 'top']),
      random.pick(['normal', 'normal', 'small']),
    ];
    return {
      button: ({ label, look, disabled, wide }) =>
        h(
          Vant.Button,
          {
            type: look === 'tonal' ? 'default' : 'primary',
            plain: look !== 'filled',
            round,
            size,
            disabled,
            block: wide,
          },
          label,
        ),
      toggle({ type, checked, disabled, label }) {
        if (type === 'checkbox')
          return h(
            Vant.Checkbox,
            { modelValue: checked, disabled, shape: square ? 'square' : 'round' },
            label,
          );
        if (type === 'radio')
          return h(
            Vant.RadioGroup,
            { modelValue: checked ? 1 : 0 },
            h(Vant.Radio, { name: 1, disabled, shape: square ? 'dot' : 'round' }, label),
          );
        const control = h(Vant.Switch, { modelValue: checked, disabled, style: 'flex:none' });
        return label ? row('gap:12px', div('', label), control) : control;
      },
      field({ type, label, value, disabled, hinted, icon }) {
        const shared = {
          modelValue: value,
          disabled,
          ...(hinted ? { placeholder: label } : { label, labelAlign }),
        };
        if (type === 'search') return h(Vant.Search, { ...shared, shape: round ? 'round' : 'square' });
        const select = type === 'select';
        return h(
          Vant.CellGroup,
          {},
          h(Vant.Field, {
            ...shared,
            type: select ? 'text' : type,
            isLink: select,
            readonly: select,
            'right-icon': icon,
          }),
        );
      },
      slider: (value, disabled) => div('padding:12px', h(Vant.Slider, { modelValue: value, disabled })),
      spinner: () =>
        h(Vant.Loading, { type: random.pick(['circular', 'spinner']), size: random.integer(22, 40) }),
      list: (rows) =>
        div(
          'margin:10px 0',
          h(
            Vant.CellGroup,
            { inset },
            rows.map(({ title, summary, lead, trail }) =>
              h(Vant.Cell, {
                title,
                label: summary,
                center: true,
                icon: lead && div('display:flex;margin-right:12px', lead),
                'right-icon': trail,
              }),
            ),
          ),
        ),
      tabs: (labels, active) =>
        h(
          Vant.Tabs,
          { active },
          labels.map((title) => h(Vant.Tab, { title })),
        ),
      dialog({ title, body, actions }) {
        const action = (label: string, index: number) =>
          markedButton(
            label,
            h(
              Vant.Button,
              {
                size: 'large',
                class: index ? 'van-dialog__confirm van-hairline--left' : 'van-dialog__cancel',
              },
              label,
            ),
          );
        const footer = h('div', { class: 'van-hairline--top van-dialog__footer' }, actions.map(action));
        return h(
          Vant.Dialog,
          { show: true, title, footer, 'data-dialog': '' },
          div('padding:8px 24px 24px;font-size:14px;text-align:center', body),
        );
      },
      mount: (page, container) => mountVue(div('', page), container),
    };
  },
};
