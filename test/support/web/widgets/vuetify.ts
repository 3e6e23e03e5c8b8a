import * as V from 'vuetify/components';
import { div, h } from '../../../../datagen/web/page/node.js';
import { glyph, partsOf, type Widgets } from './widgets.js';

export const widgets: Widgets = {
  tabs: (tabs) =>
    div(
      'flex:none;height:56px',
      h(
        V.VBottomNavigation,
        { modelValue: tabs.findIndex(({ chosen }) => chosen), grow: true, color: 'primary' },
        tabs.map(({ text, path }, value) => h(V.VBtn, { value }, glyph(path), h('span', {}, text))),
      ),
    ),
  tab: '.v-bottom-navigation .v-btn',
  calendar: ({ year, month, chosen }) =>
    h(V.VDatePicker, {
      ...{ year, month, modelValue: new Date(`${chosen}T12:00`), color: 'primary', hideHeader: true },
      style: 'margin:0 -24px;zoom:.94',
    }),
  calendarParts: () =>
    partsOf(
      '.v-date-picker-month__day:not(.v-date-picker-month__day--adjacent) .v-btn',
      '[data-testid=prev-month]',
      '[data-testid=next-month]',
    ),
};
