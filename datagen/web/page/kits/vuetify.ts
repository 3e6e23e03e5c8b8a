import { createVuetify } from 'vuetify';
import * as V from 'vuetify/components';
import 'vuetify/dist/vuetify.min.css';
import { aliases, mdi } from 'vuetify/iconsets/mdi-svg';
import type { Kit } from '../kit.js';
import { div, h, markedButton } from '../node.js';
import { mountVue } from '../vue.js';

const LOOKS = { filled: 'elevated', tonal: 'tonal', outlined: 'outlined', plain: 'text' };

export const kit: Kit = {
  parts: {
    switch: '.v-switch__track, .v-checkbox-btn .v-icon, .v-radio .v-icon',
    field: '.v-field',
    slider: '.v-slider-track',
    thumb: '.v-slider-thumb__surface',
    panel: '.v-dialog .v-card',
  },
  components(random, { dark, accent, onAccent }) {
    const variant = random.pick(['filled', 'outlined', 'underlined', 'solo']);
    const shared = {
      color: 'primary',
      hideDetails: true,
      density: random.pick(['default', 'comfortable', 'compact']),
    };
    const inset = random.chance(0.4);
    const vuetify = createVuetify({
      icons: { defaultSet: 'mdi', aliases, sets: { mdi } },
      theme: {
        defaultTheme: 'own',
        themes: { own: { dark, colors: { primary: accent, 'on-primary': onAccent } } },
      },
    });
    return {
      button: ({ label, look, disabled, wide, icon }) =>
        h(V.VBtn, { variant: LOOKS[look], color: 'primary', disabled, block: wide, prepend: icon }, label),
      toggle({ type, checked, disabled, label }) {
        if (type === 'radio')
          return h(
            V.VRadioGroup,
            { ...shared, modelValue: checked },
            h(V.VRadio, { value: true, disabled, label }),
          );
        return h(type === 'switch' ? V.VSwitch : V.VCheckbox, {
          ...shared,
          modelValue: checked,
          inset,
          disabled,
          label,
        });
      },
      field({ type, label, value, disabled, hinted, icon }) {
        const props = {
          ...shared,
          variant,
          modelValue: value,
          disabled,
          ...(hinted ? { placeholder: label } : { label }),
        };
        if (type === 'select') return h(V.VSelect, props);
        return h(V.VTextField, { ...props, type: type === 'password' ? type : 'text', 'append-inner': icon });
      },
      slider: (value, disabled) => h(V.VSlider, { ...shared, modelValue: value, disabled }),
      spinner: () => h(V.VProgressCircular, { indeterminate: true, color: 'primary' }),
      list: (rows) =>
        h(
          V.VList,
          { bgColor: 'transparent', lines: false },
          rows.map(({ title, summary, lead, trail }) =>
            h(V.VListItem, {
              title: div('white-space:normal', title),
              subtitle: summary,
              prepend: lead && div('display:flex;margin-right:16px', lead),
              append: trail,
            }),
          ),
        ),
      tabs: (labels, chosen) =>
        h(
          V.VTabs,
          { modelValue: chosen, grow: true },
          labels.map((label, value) => h(V.VTab, { value }, label)),
        ),
      dialog: ({ title, body, actions }) =>
        h(
          V.VDialog,
          { modelValue: true, transition: false, maxWidth: 480, 'data-dialog': '' },
          h(
            V.VCard,
            {},
            h(V.VCardTitle, { class: 'text-wrap' }, title),
            h(V.VCardText, {}, body),
            h(
              V.VCardActions,
              {},
              actions.map((label) => markedButton(label, h(V.VBtn, { color: 'primary' }, label))),
            ),
          ),
        ),
      mount: (page, container) => mountVue(h(V.VApp, {}, page), container, (app) => void app.use(vuetify)),
    };
  },
};
