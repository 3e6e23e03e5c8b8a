import * as Ant from 'antd-mobile';
import english from 'antd-mobile/es/locales/en-US';
import { div, h } from '../../../../datagen/web/page/node.js';
import { glyph, partsOf, type Widgets } from './widgets.js';

Ant.setDefaultConfig({ locale: english });

export const widgets: Widgets = {
  tabs: (tabs) =>
    div(
      'flex:none;padding:4px 0;border-top:1px solid var(--adm-color-border)',
      h(
        Ant.TabBar,
        { activeKey: tabs.find(({ chosen }) => chosen)?.text },
        tabs.map(({ text, path }) => h(Ant.TabBar.Item, { key: text, title: text, icon: glyph(path) })),
      ),
    ),
  tab: '.adm-tab-bar-item',
  // It opens at today's month or its value's, and has no property for another.
  calendar({ year, month, chosen }) {
    let hasTurned = false;
    const turn = (calendar) => {
      if (calendar && !hasTurned) calendar.jumpTo({ year, month: month + 1 });
      hasTurned ||= !!calendar;
    };
    const value = new Date(`${chosen}T12:00`);
    return h(Ant.Calendar, {
      selectionMode: 'single',
      value,
      ref: turn,
      prevYearButton: null,
      nextYearButton: null,
    });
  },
  calendarParts: () =>
    partsOf(
      '.adm-calendar-cell:not(.adm-calendar-cell-disabled)',
      '.adm-calendar-arrow-button-month:not(.adm-calendar-arrow-button-right)',
      '.adm-calendar-arrow-button-right-month',
    ),
};
