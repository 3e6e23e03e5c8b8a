import dark from 'onsenui/css/dark-onsen-css-components.min.css' with { type: 'text' };
import light from 'onsenui/css/onsen-css-components.min.css' with { type: 'text' };
import type { Kit } from '../kit.js';
import { type Child, div, h, markedButton, type Node, type Props, row } from '../node.js';
import { mountReact } from '../react.js';

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [sheet];

/** Onsen UI's CSS components, in their iOS and their Material look. */
export const kit: Kit = {
  parts: {
    switch: '.switch__toggle, .checkbox__checkmark, .radio-button__checkmark',
    field: 'input, select',
    panel: '.alert-dialog',
  },
  components(random, theme) {
    sheet.replaceSync(theme.dark ? dark : light);
    const material = random.chance(0.4);
    /** Each class has a twin for the Material look. */
    const named = (name: string, ...more: string[]): string =>
      [name, material ? name.replace(/(__.*)?$/, '--material$1') : '', ...more].join(' ');
    const part = (tag: string, name: string, props: Props = {}, ...children: Child[]): Node =>
      h(tag, { class: named(name), ...props }, ...children);
    const looks = material
      ? { filled: '', tonal: '', outlined: '', plain: 'button--material--flat' }
      : { filled: '', tonal: 'button--cta', outlined: 'button--outline', plain: 'button--quiet' };
    const inset = random.chance(0.3) ? 'list--inset' : '';
    return {
      button: ({ label, look, disabled }) =>
        h('button', { class: named('button', looks[look]), disabled }, label),
      toggle({ type, checked, disabled, label }) {
        // The iOS radio button draws nothing when it is off.
        const name = type === 'radio' ? (material ? 'radio-button' : 'checkbox') : type;
        const input = part('input', `${name}__input`, {
          type: 'checkbox',
          defaultChecked: checked,
          disabled,
        });
        const face =
          type === 'switch'
            ? part('div', 'switch__toggle', {}, part('div', 'switch__handle'))
            : part('div', `${name}__checkmark`);
        const control = part('label', name, { style: 'flex:none' }, input, face);
        return label ? row('gap:12px;min-height:32px', control, div('', label)) : control;
      },
      field({ type, label, value, disabled, hinted }) {
        const shared = { disabled, style: 'width:100%' };
        const name =
          type === 'search'
            ? named('search-input')
            : named('text-input', material ? '' : 'text-input--underbar');
        const control =
          type === 'select'
            ? h(
                'select',
                { ...shared, class: named('select-input', 'select-input--underbar') },
                h('option', {}, value),
              )
            : h('input', {
                ...shared,
                class: name,
                type: type === 'password' ? type : 'text',
                placeholder: hinted ? label : '',
                defaultValue: value,
              });
        return div(
          '',
          !hinted && div(`font-size:13px;margin-bottom:4px;color:${theme.faint}`, label),
          control,
        );
      },
      slider: (value, disabled) =>
        part(
          'div',
          'range',
          { style: 'width:100%' },
          part('input', 'range__input', {
            type: 'range',
            defaultValue: value,
            disabled,
            style: `background-size:${value}% 2px`,
          }),
        ),
      spinner: () =>
        h(
          'svg',
          { class: 'progress-circular progress-circular--indeterminate' },
          h('circle', {
            class: named('progress-circular__primary', 'progress-circular--indeterminate__primary'),
          }),
        ),
      list: (rows) =>
        h(
          'ul',
          { class: named('list', inset) },
          rows.map(({ title, summary, lead, trail }) =>
            part(
              'li',
              'list-item',
              {},
              lead && part('div', 'list-item__left', {}, lead),
              part(
                'div',
                'list-item__center',
                {},
                part('div', 'list-item__title', {}, title),
                summary && part('div', 'list-item__subtitle', {}, summary),
              ),
              trail && part('div', 'list-item__right', {}, trail),
            ),
          ),
        ),
      tabs: (labels, chosen) =>
        part(
          'div',
          'segment',
          { style: 'width:90%;margin:8px 5%' },
          labels.map((label, index) =>
            part(
              'div',
              'segment__item',
              {},
              part('input', 'segment__input', { type: 'radio', defaultChecked: index === chosen }),
              part('div', 'segment__button', {}, label),
            ),
          ),
        ),
      dialog(dialog) {
        const action = (label: string): Node =>
          markedButton(
            label,
            h(
              'button',
              { class: named('alert-dialog-button', material ? '' : 'alert-dialog-button--rowfooter') },
              label,
            ),
          );
        return div(
          'position:fixed;inset:0;z-index:50',
          part('div', 'alert-dialog-mask'),
          part(
            'div',
            'alert-dialog',
            {},
            part(
              'div',
              'alert-dialog-container',
              {},
              part('div', 'alert-dialog-title', {}, dialog.title),
              part('div', 'alert-dialog-content', {}, dialog.body),
              h(
                'div',
                { class: named('alert-dialog-footer', material ? '' : 'alert-dialog-footer--rowfooter') },
                dialog.actions.map(action),
              ),
            ),
          ),
        );
      },
      mount: (page, container) => mountReact(div('', page), container),
    };
  },
};
