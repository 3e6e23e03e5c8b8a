import 'bootstrap/dist/css/bootstrap.min.css';
import type { Kit } from '../kit.js';
import { type Child, div, h, markedButton, type Node } from '../node.js';
import { mountReact } from '../react.js';

const box = (classes: string, ...children: Child[]): Node => h('div', { class: classes }, ...children);

export const kit: Kit = {
  parts: { switch: 'input', field: 'input, select', panel: '.modal-content' },
  components(random, { dark }) {
    document.documentElement.dataset.bsTheme = dark ? 'dark' : 'light';
    const tone = random.pick(['primary', 'primary', 'success', 'danger', 'warning', 'info']);
    const [floating, size, flush] = [
      random.chance(0.35),
      random.pick(['', '', 'sm', 'lg']),
      random.chance(0.5),
    ];
    const pill = random.chance(0.25) ? 'rounded-pill' : '';
    const looks = { filled: tone, tonal: 'secondary', outlined: `outline-${tone}`, plain: 'link' };
    return {
      button: ({ label, look, disabled, icon }) =>
        h(
          'button',
          {
            class: `btn btn-${looks[look]} btn-${size} ${pill} d-flex gap-2 align-items-center justify-content-center`,
            disabled,
          },
          icon,
          label,
        ),
      toggle: ({ type, checked, disabled, label }) =>
        box(
          `form-check ${type === 'switch' ? 'form-switch' : ''}`,
          h('input', {
            class: 'form-check-input',
            type: type === 'radio' ? type : 'checkbox',
            defaultChecked: checked,
            disabled,
          }),
          label && h('label', { class: 'form-check-label' }, label),
        ),
      field({ type, label, value, disabled, hinted }) {
        const floats = floating && !hinted;
        const control =
          type === 'select'
            ? h('select', { class: 'form-select', disabled }, h('option', {}, value))
            : h('input', {
                class: `form-control ${floats ? '' : `form-control-${size}`} ${type === 'search' ? pill : ''}`,
                type: type === 'password' ? type : 'text',
                placeholder: hinted || floats ? label : '',
                defaultValue: value,
                disabled,
              });
        if (floats) return box('form-floating', control, h('label', {}, label));
        return box('', !hinted && h('label', { class: 'form-label' }, label), control);
      },
      slider: (value, disabled) =>
        h('input', { class: 'form-range', type: 'range', defaultValue: value, disabled }),
      spinner: () => box(`spinner-border text-${tone}`),
      list: (rows) =>
        box(
          `list-group ${flush ? 'list-group-flush' : 'm-3'}`,
          rows.map(({ title, summary, lead, trail }) =>
            box(
              'list-group-item d-flex align-items-center gap-3',
              lead,
              div('flex:1', box('', title), summary && box('small text-body-secondary', summary)),
              trail,
            ),
          ),
        ),
      tabs: (labels, chosen) =>
        box(
          `nav nav-fill ${random.pick(['nav-tabs', 'nav-underline'])}`,
          labels.map((label, index) =>
            h('a', { class: `nav-link ${index === chosen ? 'active' : ''}` }, label),
          ),
        ),
      dialog: ({ title, body, actions }) =>
        box(
          '',
          box('modal-backdrop fade show'),
          box(
            'modal d-block',
            box(
              'modal-dialog modal-dialog-centered',
              box(
                'modal-content',
                box('modal-header', box('modal-title fs-5', title)),
                box('modal-body', body),
                box(
                  'modal-footer',
                  actions.map((label, index) =>
                    markedButton(
                      label,
                      h('button', { class: `btn btn-${index ? tone : 'secondary'}` }, label),
                    ),
                  ),
                ),
              ),
            ),
          ),
        ),
      mount: (page, container) => mountReact(div('', page), container),
    };
  },
};
