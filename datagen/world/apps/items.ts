import type { AppKind, Control } from '../knowledge.js';
import { type Page, type Widget, widgetsOf } from '../widgets.js';
import type { Builder } from './builder.js';
import { FIRST_NAME, type Form, formPage, LAST_NAME } from './forms.js';

/** One of the things that an app lists. */
export interface Item extends Widget {
  /** What removes it: a control, and then the button that confirms, if there is one. */
  removers: Widget[];
  editor?: Form;
  isRemoved?: boolean;
}

export function fieldsOf(builder: Builder, { fields = [] }: AppKind): NonNullable<AppKind['fields']> {
  const { random } = builder;
  const kept = fields.filter((_, at) => at === 0 || random.chance(0.8));
  return kept[0]?.holds === 'person' && random.chance(0.5) ? [FIRST_NAME, LAST_NAME, ...kept.slice(1)] : kept;
}

/** The items of one list, which all look alike. `list` is the page that will hold them. */
export function itemsOf(builder: Builder, kind: AppKind, count: number, list: () => Page): Item[] {
  const { random, texts } = builder;
  const look = random.weighted([
    [8, 'row'],
    [1.5, 'card'],
  ] as const);
  const icon = random.pick([undefined, undefined, 'photo', 'avatar', 'description']);
  const hasDetails = random.chance(0.65);
  const commands = builder.distinct(
    kind['item-commands'],
    new Set(['delete', 'remove', 'edit', 'icon delete', 'icon edit']),
  );
  const trail = random.pick(['none', 'none', 'none', 'menu', 'icons', 'button', 'value']);
  const inRow = builder
    .some(commands, 1, trail === 'icons' ? 2 : 1)
    .map((control) => builder.widget(control, trail === 'icons' ? 'icon' : 'button'));
  const [removesInRow, confirms] = [trail === 'icons' && random.chance(0.6), random.chance(0.6)];
  const holds = kind.fields?.[0]?.holds;
  const isOfPeople = holds === 'person' || holds === 'first-name';
  const names = new Set(
    Array.from({ length: count }, () =>
      random.chance(0.6) ? random.pick(kind.items) : texts.value(isOfPeople ? 'person' : 'item'),
    ),
  );

  return [...names].map((label) => {
    const item: Item = {
      look,
      label,
      icon,
      summary: hasDetails ? random.pick(kind.details) : undefined,
      removers: [],
    };
    const remove: Widget['press'] = (phone) => {
      item.isRemoved = true;
      list().body = list().body.filter((block) => block !== item);
      while (phone.page !== list() && phone.stack.length > 1) phone.back();
    };
    const remover = (form: Widget['look']): Widget => {
      const widget = builder.known('Delete', form, { builds: undefined, press: remove });
      const yes = builder.known(random.pick(['Delete', 'Delete', 'Delete', 'OK', 'Yes']), 'link', {
        builds: undefined,
        press: remove,
      });
      const question = random.pick([
        `Delete ${label}?`,
        `Delete this ${kind.item[0]}?`,
        'Are you sure?',
        `Remove "${label}"?`,
      ]);
      if (confirms) Object.assign(widget, { press: undefined, opens: builder.dialog(question, [yes]) });
      item.removers.push(confirms ? yes : widget);
      return widget;
    };
    const own = (controls: Control[], form: Widget['look']): Widget[] =>
      controls.map((control) => builder.widget(control, form));
    if (trail === 'value')
      item.trail = [{ look: 'text', label: texts.value(random.pick(['amount', 'time'])) }];
    if (trail === 'icons' || trail === 'button')
      item.trail = [...inRow.map((each) => ({ ...each })), ...(removesInRow ? [remover('icon')] : [])];
    if (trail === 'menu')
      item.trail = [
        builder.known('More options', 'icon', {
          builds: () =>
            builder.overflow([...own(builder.some(commands, 1, 4), 'row'), remover('row')]).opens!,
        }),
      ];
    item.builds = () => {
      const fields = fieldsOf(builder, kind);
      if (fields.length > 0) {
        item.editor = formPage(builder, random.pick([`Edit ${kind.item[0]}`, 'Edit', label]), fields, {
          isFilled: true,
        });
        item.editor.fields[0]!.value = label;
      }
      if (item.editor)
        item.editor.onSent = () => {
          const values = new Map(item.editor!.fields.map((each) => [each.label, each.value]));
          item.label = item.editor!.fields[0]!.value!;
          for (const each of widgetsOf(item.opens!)) {
            if (each.look === 'title' && each.label === label) each.label = item.label;
            if (each.look === 'fact') each.value = values.get(each.label) ?? each.value;
          }
        };
      const form = random.pick(['icon', 'icon', 'button', 'row'] as const);
      if (item.editor?.frame === 'page' && random.chance(0.25)) {
        if (form === 'icon') item.editor.actions.unshift(remover('icon'));
        else item.editor.body.push(remover('button'));
        return item.editor;
      }
      const main = [
        ...(item.editor ? [builder.known('Edit', form, { opens: item.editor })] : []),
        remover(form),
      ];
      const rest = random.shuffled(commands);
      const [shown, hidden] = [
        own(rest.slice(0, 3), random.pick(['icon', 'button', 'link'])),
        own(rest.slice(3), 'row'),
      ];
      const facts = [
        ...(item.editor?.fields
          .slice(1)
          .map(({ label: name, value }): Widget => ({ look: 'fact', label: name, value })) ?? []),
        ...builder.some(kind.facts ?? [], 0, 4).map((name) => builder.fact(name)),
      ];
      const isTitled = random.chance(0.6);
      const head: Widget[] = [
        ...builder.times<Widget>(0, 1, () => ({ look: 'image', label: '' })),
        ...(isTitled ? [] : [{ look: 'title', label } as const]),
      ];
      const menu = [...(form === 'row' ? main : []), ...hidden];
      return builder.page(
        isTitled ? label : random.pick([undefined, 'Details']),
        [
          ...head,
          ...facts,
          ...builder.hazards('button', 0, Number(random.chance(0.7))),
          ...(random.chance(0.6) ? [shown] : shown),
          ...(form === 'button' ? [main] : []),
        ],
        {
          actions: [...(form === 'icon' ? main : []), ...(menu.length > 0 ? [builder.overflow(menu)] : [])],
        },
      );
    };
    return item;
  });
}
