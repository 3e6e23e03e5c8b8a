import * as Q from 'quasar';
import 'quasar/dist/quasar.prod.css';
import iconSet from 'quasar/icon-set/svg-material-icons.js';
import type { Kit } from '../kit.js';
import { div, h, markedButton } from '../node.js';
import { setVariables } from '../theme.js';
import { mountVue } from '../vue.js';

const LOOKS = { filled: {}, tonal: { unelevated: true }, outlined: { outline: true }, plain: { flat: true } };

export const kit: Kit = {
  parts: {
    switch: '.q-toggle__track, .q-checkbox__bg, .q-radio__bg',
    field: '.q-field__control',
    slider: '.q-slider__track',
    thumb: '.q-slider__thumb',
    panel: '.q-dialog .q-card',
  },
  components(random, { dark, accent }) {
    setVariables({ 'q-primary': accent });
    const look = { [random.pick(['filled', 'outlined', 'standout', 'standard'])]: true };
    const [dense, rounded, noCaps, separator, leftLabel] = [0.3, 0.25, 0.5, 0.4, 0.2].map((share) =>
      random.chance(share),
    );
    const spinner = random.pick([Q.QSpinner, Q.QSpinnerIos, Q.QSpinnerOval, Q.QSpinnerTail]);
    return {
      button: ({ label, look, disabled, icon }) =>
        h(
          Q.QBtn,
          { ...LOOKS[look], color: 'primary', rounded, noCaps, disable: disabled },
          icon && div('display:flex;margin-right:8px', icon),
          h('span', {}, label),
        ),
      toggle({ type, checked, disabled, label }) {
        const component = { switch: Q.QToggle, checkbox: Q.QCheckbox, radio: Q.QRadio }[type];
        return h(component, {
          modelValue: checked,
          val: type === 'radio' ? true : undefined,
          disable: disabled,
          label,
          dense,
          leftLabel,
        });
      },
      field({ type, label, value, disabled, hinted, icon }) {
        const shared = {
          ...look,
          dense,
          modelValue: value,
          disable: disabled,
          ...(hinted ? { placeholder: label } : { label }),
        };
        if (type === 'select') return h(Q.QSelect, shared);
        return h(Q.QInput, {
          ...shared,
          rounded,
          type: type === 'password' ? type : 'text',
          [type === 'search' ? 'prepend' : 'append']: icon,
        });
      },
      slider: (value, disabled) => h(Q.QSlider, { modelValue: value, disable: disabled }),
      spinner: () => h(spinner, { color: 'primary', size: `${random.integer(22, 48)}px` }),
      list: (rows) =>
        h(
          Q.QList,
          { separator },
          rows.map(({ title, summary, lead, trail }) =>
            h(
              Q.QItem,
              {},
              lead && h(Q.QItemSection, { avatar: true }, lead),
              h(
                Q.QItemSection,
                {},
                h(Q.QItemLabel, {}, title),
                summary && h(Q.QItemLabel, { caption: true }, summary),
              ),
              trail && h(Q.QItemSection, { side: true }, trail),
            ),
          ),
        ),
      tabs: (labels, chosen) =>
        h(
          Q.QTabs,
          { modelValue: chosen, noCaps, align: 'justify' },
          labels.map((label, name) => h(Q.QTab, { label, name })),
        ),
      dialog: ({ title, body, actions }) =>
        h(
          Q.QDialog,
          { modelValue: true, transitionDuration: 0, 'data-dialog': '' },
          h(
            Q.QCard,
            { style: 'min-width:80%' },
            h(Q.QCardSection, { class: 'text-h6' }, title),
            h(Q.QCardSection, {}, body),
            h(
              Q.QCardActions,
              { align: 'right' },
              actions.map((label) =>
                markedButton(label, h(Q.QBtn, { flat: true, color: 'primary', label, noCaps })),
              ),
            ),
          ),
        ),
      mount: (page, container) =>
        mountVue(div('', page), container, (app) => {
          app.use(Q.Quasar, { iconSet });
          Q.Dark.set(dark);
        }),
    };
  },
};
