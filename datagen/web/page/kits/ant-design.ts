import * as Ant from 'antd-mobile';
import type { Kit } from '../kit.js';
import { div, h, markedButton, row } from '../node.js';
import { mountReact, toReact } from '../react.js';
import { setVariables } from '../theme.js';

Ant.reduceMotion();

const LOOKS = { filled: 'solid', tonal: 'solid', outlined: 'outline', plain: 'none' };

export const kit: Kit = {
  parts: {
    switch: '.adm-switch, .adm-checkbox-icon, .adm-radio-icon',
    field: '.adm-list-item-content, .adm-search-bar-input-box',
    slider: '.adm-slider-track',
    thumb: '.adm-slider-thumb',
    panel: '.adm-center-popup-body',
  },
  components(random, { dark, accent }) {
    document.documentElement.dataset.prefersColorScheme = dark ? 'dark' : 'light';
    setVariables({ 'adm-color-primary': accent });
    const [layout, mode, shape] = [
      random.pick(['vertical', 'horizontal']),
      random.pick(['default', 'card']),
      random.pick(['default', 'rounded']),
    ];
    return {
      button: ({ label, look, disabled, wide }) =>
        h(
          Ant.Button,
          {
            fill: LOOKS[look],
            color: look === 'tonal' ? 'default' : 'primary',
            shape,
            disabled,
            block: wide,
          },
          label,
        ),
      toggle({ type, checked, disabled, label }) {
        if (type !== 'switch')
          return h(type === 'radio' ? Ant.Radio : Ant.Checkbox, { checked, disabled }, label);
        const control = h(Ant.Switch, { checked, disabled });
        return label ? row('gap:12px', div('', label), control) : control;
      },
      field({ type, label, value, disabled, hinted }) {
        const placeholder = hinted ? label : '';
        if (type === 'search' && !disabled) return h(Ant.SearchBar, { value, placeholder, clearable: false });
        const control =
          type === 'select'
            ? value
            : h(Ant.Input, { value, placeholder, disabled, type: type === 'password' ? type : 'text' });
        return h(
          Ant.Form,
          { layout },
          h(
            Ant.Form.Item,
            { label: hinted ? undefined : label, disabled, arrowIcon: type === 'select' },
            control,
          ),
        );
      },
      slider: (value, disabled) => h(Ant.Slider, { value, disabled }),
      spinner: () => h(Ant.SpinLoading, { color: 'primary' }),
      list: (rows) =>
        h(
          Ant.List,
          { mode },
          rows.map(({ title, summary, lead, trail }) =>
            h(Ant.List.Item, { prefix: lead, description: summary, extra: trail }, title),
          ),
        ),
      tabs: (labels, chosen) =>
        h(
          Ant.Tabs,
          { activeKey: `${chosen}` },
          labels.map((title, key) => h(Ant.Tabs.Tab, { title, key })),
        ),
      dialog: ({ title, body, actions }) =>
        h(
          'div',
          { 'data-dialog': '' },
          h(Ant.Dialog, {
            visible: true,
            title,
            content: body,
            actions: [
              actions.map((label, key) => ({
                key,
                text: toReact(markedButton(label, h('span', {}, label))),
              })),
            ],
          }),
        ),
      mount: (page, container) => mountReact(div('', page), container),
    };
  },
};
