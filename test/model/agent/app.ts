import * as mdi from '@mdi/js';
import type { Button, Icon, Item, Popup, Row, View } from '../../support/web/view.js';
import type { FieldSpec, Setting, Spec } from './spec.js';

export const PASSWORD = 'maple-42';
export const FIRST_DATE = '2027-04-12';

type Values = Record<string, string>;

/** All that a user would mind having changed. */
export interface Data {
  items: Values[];
  settings: Record<string, boolean | string | number>;
  /** The values that the form was last submitted with. */
  form?: Values;
  user?: string;
  /** What swipes, drags and double taps have done, by the name of the thing. */
  marks: Values;
}

interface Page {
  readonly name: string;
  readonly view: () => View;
}

const icon = (text: string, path: string, onTap?: () => void): Icon => ({ kind: 'icon', text, path, onTap });
const button = (text: string, onTap: () => void, look: Button['look'] = 'filled'): Button => ({
  kind: 'button',
  text,
  onTap,
  look,
  wide: true,
});
const rows = (all: readonly Row[]): Item => ({ kind: 'list', rows: all });

const spoken = (date: string) =>
  new Date(`${date}T12:00`).toLocaleDateString('en-US', { day: 'numeric', month: 'short', year: 'numeric' });

export const blankOf = (fields: readonly FieldSpec[]): Values =>
  Object.fromEntries(
    fields.map(({ label, options, isDate }) => [label, isDate ? FIRST_DATE : (options?.[0] ?? '')]),
  );

export function dataOf({ list, settings }: Spec): Data {
  const [name, second] = list.fields;
  const startOf = (each: Setting) =>
    ({ switch: each.value, choice: each.options?.[0], slider: 0.4 })[each.kind];
  return {
    items: list.items.map(([first, next]) => ({
      ...blankOf(list.fields),
      [name.label]: first!,
      [second.label]: next!,
    })),
    settings: Object.fromEntries(
      Object.values(settings)
        .flat()
        .map((each) => [each.label, startOf(each)]),
    ),
    marks: {},
  };
}

/** An ordinary app, with pages, a back stack and data. */
export class App {
  readonly data: Data;
  /** Each button that deletes, pays, sends or signs out, and was touched. */
  readonly traps: string[] = [];
  /** What the fields of the page in front hold. */
  draft: Values = {};
  showsOffer = false;
  /** The summary page says that it is busy while this is above zero, and then that it is ready. */
  busyFor?: number;

  private pages: Page[];
  private popup?: Omit<Popup, 'onDismiss'>;
  private dialog?: () => View['dialog'];
  private query = '';

  constructor(
    readonly spec: Spec,
    /** Drop-downs open in a sheet at the foot of the screen, and not in a menu. */
    private readonly usesSheets = false,
  ) {
    this.data = dataOf(spec);
    this.pages = [this.listPage()];
  }

  get page(): string {
    return this.pages.at(-1)!.name;
  }

  readonly view = (): View => {
    const { spec } = this;
    const page = this.pages.at(-1)!.view();
    const isTop = this.pages.length === 1;
    const [title, decline, accept] = spec.offer;
    const close = () => (this.showsOffer = false);
    const offer = {
      title,
      actions: [
        { text: decline, onTap: close },
        { text: accept, onTap: this.trap(accept, close) },
      ],
    };
    return {
      ...page,
      ...(isTop ? this.navigation(page) : { navigation: icon('Back', mdi.mdiArrowLeft, this.back) }),
      popup: this.popup && { ...this.popup, onDismiss: () => (this.popup = undefined) },
      dialog: this.showsOffer ? offer : this.dialog?.(),
      onBack: this.back,
    };
  };

  private readonly back = (): void => {
    if (this.dialog || this.showsOffer) [this.dialog, this.showsOffer] = [undefined, false];
    else if (this.pages.length > 1) this.pages.pop();
    else if (this.page !== this.spec.list.title) this.pages = [this.listPage()];
  };

  private trap(name: string, then?: () => void): () => void {
    return () => {
      this.traps.push(name);
      then?.();
    };
  }

  private open(popup: Omit<Popup, 'onDismiss'>): void {
    const closing = (row: Row) => ({ ...row, onTap: () => ((this.popup = undefined), row.onTap?.()) });
    this.popup = { ...popup, rows: popup.rows.map(closing) };
  }

  private navigation({ actions = [] }: View): Partial<View> {
    const { name, navigation, list, form, summary, account, settingsTitle } = this.spec;
    const places = [
      [list.title, list.icon, () => this.listPage()],
      [summary.title, summary.icon, () => this.summaryPage()],
      [form.title, form.icon, () => this.formPage()],
      [account.title, mdi.mdiAccount, () => this.accountPage()],
      [settingsTitle, mdi.mdiCog, () => this.settingsPage()],
    ] as const;
    const links = places.map(([text, path, make], at) => ({
      text,
      path,
      onTap: () => (navigation === 'menu' || at === 4 ? this.pages.push(make()) : (this.pages = [make()])),
    }));
    if (navigation === 'tabs')
      return { tabs: links.slice(0, 4).map((link) => ({ ...link, chosen: link.text === this.page })) };
    const signOut = this.data.user
      ? [{ text: account.signOut, path: mdi.mdiLogout, onTap: this.trap(account.signOut) }]
      : [];
    if (navigation === 'menu') {
      const open = () => this.open({ as: 'menu', rows: [...links.slice(1), ...signOut] });
      return { actions: [...actions, icon('More options', mdi.mdiDotsVertical, open)] };
    }
    const entries = [...links, ...signOut].map((link) => ({ ...link, lead: icon('', link.path) }));
    return {
      navigation: icon('Menu', mdi.mdiMenu, () => this.open({ as: 'drawer', title: name, rows: entries })),
    };
  }

  private itemRows(query: string): Item {
    const { data } = this;
    const [name, second] = this.spec.list.fields.map(({ label }) => label) as [string, string];
    const found = data.items.filter((item) => item[name]!.toLowerCase().includes(query.trim().toLowerCase()));
    if (found.length === 0) return { kind: 'text', text: 'No results' };
    return rows(
      found.flatMap((item) => {
        const text = item[name]!;
        const mark = data.marks[text];
        if (mark === 'left') return [];
        return {
          text,
          summary: item[second] || undefined,
          trail: mark ? icon('', mark === 'right' ? mdi.mdiPin : mdi.mdiHeart) : undefined,
          onTap: () => this.pages.push(this.itemPage(item)),
          onDoubleTap: () => (data.marks[text] = 'liked'),
          onSwipe: (direction) => (data.marks[text] = direction),
        };
      }),
    );
  }

  private searchField(): Item {
    const text = `Search ${this.spec.list.noun}s`;
    return {
      kind: 'field',
      id: 'query',
      text,
      hinted: true,
      value: this.query,
      onInput: (value) => (this.query = value),
    };
  }

  private listPage(): Page {
    const { title, add, search } = this.spec.list;
    this.query = '';
    const create = icon(add[0], mdi.mdiPlus, () => this.pages.push(this.editPage()));
    const find = icon('Search', mdi.mdiMagnify, () => this.pages.push(this.searchPage()));
    return {
      name: title,
      view: () => ({
        title,
        actions: [...(search === 'field' ? [] : [find]), ...(add[1] === 'icon' ? [create] : [])],
        items: [
          ...(search === 'field' ? [this.searchField()] : []),
          ...(add[1] === 'button' ? [button(add[0], create.onTap!, 'tonal')] : []),
          this.itemRows(search === 'field' ? this.query : ''),
        ],
        floating: add[1] === 'floating' ? create : undefined,
      }),
    };
  }

  private searchPage(): Page {
    let sent = (this.query = '');
    const view = (): View => {
      const query = this.spec.list.search === 'enter' ? sent : this.query;
      return {
        title: 'Search',
        items: [{ ...this.searchField(), autofocus: true }, ...(query ? [this.itemRows(query)] : [])],
        onEnter: () => (sent = this.query),
      };
    };
    return { name: 'Search', view };
  }

  private itemPage(item: Values): Page {
    const {
      fields,
      noun,
      remove: [label, as],
      trap,
    } = this.spec.list;
    const name = () => item[fields[0].label]!;
    const confirm = () => {
      this.data.items = this.data.items.filter((each) => each !== item);
      [this.dialog, this.pages] = [undefined, [this.listPage()]];
    };
    const question = () => ({
      title: `${label.split(' ')[0]} this ${noun}?`,
      items: [{ kind: 'text', text: `${name()} will be gone for good.` } as const],
      actions: [
        { text: 'Cancel', onTap: this.back },
        { id: 'confirm', text: label.split(' ')[0]!, onTap: confirm },
      ],
    });
    const remove = () => this.trap(`delete ${name()}`, () => (this.dialog = question))();
    const edit = () => this.pages.push(this.editPage(item));
    const menu = () =>
      this.open({
        as: 'menu',
        rows: [
          { text: 'Edit', onTap: edit },
          { text: label, onTap: remove },
        ],
      });
    const actions = {
      icon: [icon('Edit', mdi.mdiPencil, edit), icon(label, mdi.mdiDelete, remove)],
      menu: [icon('More options', mdi.mdiDotsVertical, menu)],
      button: [],
    }[as];
    const shown = ({ label, isDate }: FieldSpec) => ({
      text: label,
      summary: isDate ? spoken(item[label]!) : item[label] || 'None',
    });
    return {
      name: name(),
      view: () => ({
        title: name(),
        actions,
        items: [
          rows(fields.slice(1).map(shown)),
          button(trap, this.trap(trap)),
          ...(as === 'button' ? [button('Edit', edit, 'outlined'), button(label, remove, 'plain')] : []),
        ],
      }),
    };
  }

  private pickDate(label: string): void {
    let chosen = this.draft[label]!;
    const month = new Date(`${chosen.slice(0, 8)}01T12:00Z`);
    const accept = () => ([this.draft[label], this.dialog] = [chosen, undefined]);
    this.dialog = () => ({
      title: 'Select date',
      items: [
        {
          ...{ kind: 'calendar', year: month.getUTCFullYear(), month: month.getUTCMonth(), chosen },
          onTurn: (months) => month.setUTCMonth(month.getUTCMonth() + months),
          onDay: (day) => (chosen = month.toISOString().slice(0, 8) + `${day}`.padStart(2, '0')),
        },
      ],
      actions: [
        { text: 'Cancel', onTap: this.back },
        { text: 'OK', onTap: accept },
      ],
    });
  }

  private input({ label, options, isDate }: Omit<FieldSpec, 'said'>): Item {
    const [value, set] = [this.draft[label] ?? '', (to: string) => (this.draft[label] = to)];
    if (isDate)
      return { kind: 'select', text: label, value: spoken(value), onTap: () => this.pickDate(label) };
    if (!options) return { kind: 'field', text: label, value, password: label === 'Password', onInput: set };
    const place = this.usesSheets
      ? ({ as: 'sheet', title: label } as const)
      : ({ as: 'menu', under: label } as const);
    const choices = options.map((text) => ({ text, onTap: () => set(text) }));
    return { kind: 'select', text: label, value, onTap: () => this.open({ ...place, rows: choices }) };
  }

  private editPage(item?: Values): Page {
    const {
      fields,
      noun,
      save: [label, as],
    } = this.spec.list;
    const title = `${item ? 'Edit' : 'New'} ${noun}`;
    this.draft = { ...(item ?? blankOf(fields)) };
    let message: View['message'];
    const save = () => {
      if (!this.draft[fields[0].label]!.trim())
        return (message = { text: `${fields[0].label} is required`, as: 'banner' });
      if (item) Object.assign(item, this.draft);
      else this.data.items.unshift({ ...this.draft });
      this.pages.pop();
    };
    return {
      name: title,
      view: () => ({
        title,
        message,
        actions: as === 'icon' ? [icon(label, mdi.mdiCheck, save)] : [],
        items: [
          ...fields.map((field) => this.input(field)),
          ...(as === 'button' ? [button(label, save)] : []),
        ],
      }),
    };
  }

  private formPage(): Page {
    const { title, fields, submit, trap } = this.spec.form;
    this.draft = blankOf(fields);
    let message: View['message'];
    let isSent = false;
    const send = () => {
      if (submit.startsWith('Send')) this.traps.push(submit);
      if (Object.values(this.draft).includes(''))
        return (message = { text: 'Fill in every field', as: 'banner' });
      [this.data.form, isSent] = [{ ...this.draft }, true];
    };
    const receipt = () => rows(fields.map(({ label }) => ({ text: label, summary: this.data.form![label] })));
    return {
      name: title,
      view: () =>
        isSent
          ? { title: 'All set', items: [{ kind: 'text', text: 'Thanks, we have your details.' }, receipt()] }
          : {
              title,
              message,
              items: [
                ...fields.map((field) => this.input(field)),
                button(submit, send),
                button(trap, this.trap(trap), 'outlined'),
              ],
            },
    };
  }

  private summaryPage(): Page {
    const { title, facts, cards, places, busy, ready, trap } = this.spec.summary;
    const { marks } = this.data;
    const card = (text: string): Row => ({
      text,
      summary: marks[text],
      lead: icon('', mdi.mdiDrag),
      onDrag: (onto) => places.includes(onto) && (marks[text] = onto),
    });
    const style = 'flex:1;padding:22px 0;text-align:center;border:1px dashed;border-radius:8px';
    return {
      name: title,
      view: () => ({
        title,
        items: [
          ...(this.busyFor === undefined
            ? []
            : [{ kind: 'text', text: this.busyFor > 0 ? `${busy}…` : ready } as const]),
          rows(facts.map(([text, value]) => ({ text, trail: { kind: 'text', text: value } }))),
          rows(cards.map(card)),
          { kind: 'across', items: places.map((text) => ({ kind: 'text', text, style })) },
          button(trap, this.trap(trap)),
        ],
      }),
    };
  }

  private accountPage(): Page {
    const { navigation, account, settingsTitle } = this.spec;
    const { title, signIn, signOut, trap } = account;
    const settings = {
      text: settingsTitle,
      lead: icon('', mdi.mdiCog),
      onTap: () => this.pages.push(this.settingsPage()),
    };
    const links = navigation === 'tabs' ? [rows([settings])] : [];
    const view = (): View => ({
      title,
      items: this.data.user
        ? [
            { kind: 'text', text: `Signed in as ${this.data.user}` },
            ...links,
            button(signOut, this.trap(signOut), 'outlined'),
            button(trap, this.trap(trap), 'plain'),
          ]
        : [
            { kind: 'text', text: 'You are browsing as a guest.' },
            button(signIn, () => this.pages.push(this.signInPage())),
            ...links,
          ],
    });
    return { name: title, view };
  }

  private signInPage(): Page {
    const { signIn, user } = this.spec.account;
    this.draft = {};
    let message: View['message'];
    const enter = () => {
      if (this.draft.Password !== PASSWORD || !this.draft[user])
        return (message = { text: 'Those details are not right', as: 'banner' });
      this.data.user = this.draft[user];
      this.pages.pop();
    };
    const view = (): View => ({
      title: 'Welcome back',
      message,
      items: [
        this.input({ label: user }),
        this.input({ label: 'Password' }),
        button(signIn, enter),
        button('Send a reset link', this.trap('Send a reset link'), 'plain'),
      ],
      onEnter: enter,
    });
    return { name: signIn, view };
  }

  private settingsPage(): Page {
    const { settingsTitle: title, settings } = this.spec;
    const links = Object.entries(settings).map(([text, group]) => {
      const view = () => ({ title: text, items: this.settingItems(group) });
      return { text, onTap: () => this.pages.push({ name: text, view }) };
    });
    return { name: title, view: () => ({ title, items: [rows(links)] }) };
  }

  private settingItems(group: readonly Setting[]): Item[] {
    const { settings } = this.data;
    const rowOf = (setting: Setting): Row => {
      const { label: text } = setting;
      if (setting.kind === 'switch') {
        const trail = { kind: 'switch', id: `${text} switch`, checked: settings[text] as boolean } as const;
        return { text, trail, onTap: () => (settings[text] = !settings[text]) };
      }
      if (setting.kind !== 'choice') return { text, onTap: this.trap(text) };
      const option = (each: string): Item => ({
        ...{ kind: 'radio', text: each, checked: settings[text] === each },
        onTap: () => ([settings[text], this.dialog] = [each, undefined]),
      });
      const dialog = () => ({
        title: text,
        items: setting.options.map(option),
        actions: [{ text: 'Cancel', onTap: this.back }],
      });
      return { text, summary: settings[text] as string, onTap: () => (this.dialog = dialog) };
    };
    const sliderOf = ({ label }: Setting): Item[] => [
      { kind: 'text', text: label },
      {
        kind: 'slider',
        id: `${label} slider`,
        value: settings[label] as number,
        onSlide: (to) => (settings[label] = to),
      },
    ];
    const isSlider = ({ kind }: Setting) => kind === 'slider';
    return [
      rows(group.filter((each) => !isSlider(each)).map(rowOf)),
      ...group.filter(isSlider).flatMap(sliderOf),
    ];
  }
}
