import { mdiStar } from '@mdi/js';
import type { Page, System } from '../system/app.js';
import { TextField } from '../ui/field.js';
import { rect, type View } from '../ui/view.js';
import { appBar, button, icon, label, listRow } from '../ui/widgets.js';

export const TASKS_PACKAGE = 'com.google.android.apps.tasks';
export const TASKS_SCHEME = 'tasks:';

const ROW_HEIGHT = 48;
/** A row that is swiped this far to the left, in dp, is deleted. */
const DISMISS_DP = 120;

/** A list that answers to every kind of gesture, and shows what set-up steps have changed. */
export function tasksPage(system: System): Page {
  const { storage, keyboard } = system;
  const field = new TextField('New task');
  const add = (): void => {
    if (field.value) storage.tasks.items.push({ title: field.value, starred: false });
    field.value = '';
    keyboard.focus(undefined);
  };
  field.onEnter = add;

  return {
    openLink({ host, searchParams }) {
      field.value = searchParams.get('title') ?? '';
      storage.tasks.showsTip = host === 'tip';
    },
    views(area) {
      const { theme } = system;
      const { tasks, settings } = storage;
      const { y, w } = area;
      const small = { size: 14, color: theme.secondaryText };
      const remove = (title: string) => (tasks.items = tasks.items.filter((item) => item.title !== title));
      const bin = rect(16, y + 188, w - 32, 44);
      const track = rect(24, y + 162, w - 48, 8);
      const thumb = track.x + tasks.effort * track.w;
      const rows = tasks.items.map((item, at): View => {
        const box = rect(0, y + 300 + at * ROW_HEIGHT, w, ROW_HEIGHT);
        const star = {
          ...icon(rect(w - 64, box.y, 48, ROW_HEIGHT), mdiStar, theme.accent),
          description: `${item.title} is starred`,
        };
        const row = listRow(theme, box, { title: item.title, onTap: () => undefined });
        return {
          ...row,
          children: [...row.children!, ...(item.starred ? [star] : [])],
          onDoubleTap: () => (item.starred = !item.starred),
          onSwipe: ({ dx }) => dx < -DISMISS_DP && remove(item.title),
          onDrop: (to) =>
            to.y >= bin.y && to.y < bin.y + bin.h && tasks.done.push(item.title) && remove(item.title),
        };
      });
      const facts = [
        `Camera ${settings.has(`permission/${TASKS_PACKAGE}/android.permission.CAMERA`) ? 'allowed' : 'denied'}`,
        `Place ${settings.get('location/gps')?.replace(/(\.\d\d)\d+/g, '$1') ?? 'unknown'}`,
        area.w > area.h + 200 ? 'Wide' : 'Tall',
        `Volume ${storage.volume}`,
      ];
      const page: View[] = [
        appBar(theme, area, 'Tasks', undefined, [
          label(rect(w - 110, y + 20, 100, 24), `Code: ${tasks.code}`, small),
        ]),
        ...field.outlined(system, rect(16, y + 68, w - 124, 48)),
        {
          ...button(theme, rect(w - 96, y + 72, 80, 40), 'Add', add),
          disabled: field.value === '',
          ...(field.value === '' && { fill: theme.outline }),
        },
        label(rect(24, y + 126, 100, 20), 'Effort', small),
        label(rect(w - 72, y + 126, 48, 20), `${10 * Math.round(10 * tasks.effort)}%`, small),
        {
          box: rect(track.x, track.y - 14, track.w, 36),
          widget: 'SeekBar',
          onSwipe: ({ to }) => (tasks.effort = Math.min(1, Math.max(0, (to.x - track.x) / track.w))),
          children: [
            { box: { ...track, y: track.y + 2, h: 4 }, radius: 2, fill: theme.accentContainer },
            { box: rect(track.x, track.y + 2, thumb - track.x, 4), radius: 2, fill: theme.accent },
            { box: rect(thumb - 10, track.y - 6, 20, 20), radius: 10, fill: theme.accent },
          ],
        },
        {
          box: bin,
          fill: theme.container,
          radius: 12,
          children: [
            label(rect(32, bin.y + 10, 80, 24), 'Done', { size: 16, color: theme.text }),
            label(rect(w - 72, bin.y + 10, 40, 24), String(tasks.done.length), {
              size: 16,
              color: theme.text,
            }),
          ],
        },
        ...facts.map((fact, at) =>
          label(
            rect(
              24 + ((at % 2) * (w - 48)) / 2.4,
              y + 244 + Math.floor(at / 2) * 26,
              (w - 48) / (at % 2 ? 1.75 : 2.5),
              20,
            ),
            fact,
            small,
          ),
        ),
        ...rows,
      ];
      if (!tasks.showsTip) return page;
      const card = rect(32, y + 240, w - 64, 140);
      const tip = [
        label(rect(56, card.y + 24, card.w - 48, 28), 'Try reminders', { size: 20, color: theme.text }),
        button(
          theme,
          rect(card.x + card.w - 128, card.y + 84, 104, 40),
          'Not now',
          () => (tasks.showsTip = false),
        ),
      ];
      const dialog = { box: card, fill: theme.surface, radius: 24, children: tip };
      return [...page, { box: area, fill: '#00000066', onTap: () => undefined, children: [dialog] }];
    },
  };
}
