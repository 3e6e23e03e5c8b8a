import type { App } from './app.js';
import type { Row, Toggle } from './kit.js';
import { div, h, marked, markedButton, type Node, row } from './node.js';

export type Section = (app: App) => Node;

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

const padded = ({ pad, random }: App): string => `margin:${random.integer(8, 20)}px ${pad}px;`;

const toggleType = ({ random }: App): Toggle['type'] => random.pick(['switch', 'checkbox', 'radio'] as const);

function avatar(app: App): Node {
  const { random } = app;
  if (random.chance(0.6)) return app.picture('42px', 42, random.pick([21, 21, 4]));
  const style = `width:40px;height:40px;border-radius:20px;background:${app.vivid()};color:#fff;font-size:20px`;
  return div(`display:grid;place-items:center;${style}`, [...app.words(1)][0]!.toUpperCase());
}

function rows(app: App, count: number, ends: (title: string) => Pick<Row, 'lead' | 'trail'>): Node {
  const { random } = app;
  const detailed = random.pick([0, 0, 0.6, 1]);
  return app.ui.list(
    times(count, () => {
      const title = app.words(1, random.chance(0.1) ? 6 : 3);
      const summary = random.chance(0.2) ? app.number() : app.words(2, 6);
      return { title, summary: random.chance(detailed) ? summary : undefined, ...ends(title) };
    }),
  );
}

export const list: Section = (app) => {
  const { random, theme } = app;
  const none = (): undefined => undefined;
  const lead = random.pick([
    none,
    none,
    () => app.icon(),
    () => app.icon(),
    () => app.tile(32),
    () => avatar(app),
  ]);
  const trail = random.pick([
    none,
    none,
    () => app.icon(random.pick([18, 24])),
    () => app.icon(20, `color:${theme.faint}`, app.material.systemIcons.chevron_right),
    () =>
      div(
        `color:${theme.faint};font-size:13px;white-space:nowrap`,
        random.chance(0.7) ? app.number() : app.words(1),
      ),
    () => app.button({ label: app.words(1), icon: undefined }),
  ]);
  return rows(app, random.integer(2, 6), () => ({ lead: lead(), trail: trail() }));
};

export const settings: Section = (app) => {
  const { random } = app;
  const type = random.chance(0.5) ? 'switch' : toggleType(app);
  const [leading, icons] = [type !== 'switch' && random.chance(0.5), random.chance(0.3)];
  return rows(app, random.integer(2, 5), (title) => {
    const toggle = leading || random.chance(0.85) ? app.toggle({ type }, title) : undefined;
    return leading ? { lead: toggle } : { lead: icons ? app.icon() : undefined, trail: toggle };
  });
};

export const choices: Section = (app) => {
  const { random } = app;
  const [type, across] = [toggleType(app), random.chance(0.3)];
  const toggles = times(random.integer(1, 4), () =>
    div('', app.toggle({ type, label: app.words(1, across ? 1 : 4) })),
  );
  const flow = across ? 'flex-wrap:wrap;column-gap:24px' : 'flex-direction:column';
  return div(`${padded(app)}display:flex;row-gap:${random.integer(4, 18)}px;${flow}`, toggles);
};

export const form: Section = (app) => {
  const { random, theme } = app;
  const [hinted, icons] = [random.chance(0.3), random.chance(0.12)];
  const help = (): Node =>
    div(`margin:4px 8px;font-size:12px;color:${random.pick([theme.faint, '#e53935'])}`, app.words(2, 4));
  const field = (): Node => div('flex:1;min-width:0', app.field({ hinted }), random.chance(0.1) && help());
  const line = (): Node => row('gap:16px', icons && app.icon(), field(), random.chance(0.1) && field());
  return div(
    `${padded(app)}display:grid;grid-template-columns:100%;gap:${random.integer(6, 24)}px`,
    times(random.integer(1, 4), line),
  );
};

export const search: Section = (app) => div(padded(app), app.field({ type: 'search' }));

export const buttons: Section = (app) => {
  const { random } = app;
  if (random.chance(0.45))
    return div(
      `${padded(app)}display:grid;gap:12px`,
      times(random.integer(1, 2), () => app.button({ wide: true })),
    );
  const place = random.pick(['start', 'end', 'center', 'space-between']);
  return row(
    `${padded(app)}gap:10px;flex-wrap:wrap;justify-content:${place}`,
    times(random.integer(1, 3), () => app.button()),
  );
};

export const chips: Section = (app) => {
  const { random, theme } = app;
  const look = random.pick([
    `background:${theme.tint}`,
    `background:${theme.rule}`,
    `border:1px solid ${theme.faint}`,
  ]);
  const style = `gap:6px;padding:${random.integer(4, 8)}px 12px;font-size:14px;white-space:nowrap;border-radius:${random.pick([8, 20])}px;${look}`;
  const chip = (text: string): Node =>
    markedButton(text, row(style, random.chance(0.3) && app.icon(16), text));
  return row(
    `${padded(app)}gap:8px;flex-wrap:wrap`,
    times(random.integer(2, 5), () => chip(app.words(1))),
  );
};

export const slider: Section = (app) => {
  const { random } = app;
  if (random.chance(0.3))
    return row(
      `${padded(app)}gap:20px`,
      app.icon(),
      div('flex:1', app.slider()),
      random.chance(0.5) && app.icon(),
    );
  const label = app.words(1, 2);
  return div(padded(app), div('margin-bottom:10px', label), app.slider(label));
};

/** A bar that looks like a slider, and is none. */
export const progress: Section = (app) => {
  const { random, theme } = app;
  const bar = div(
    `width:${random.integer(5, 95)}%;height:${random.integer(2, 8)}px;border-radius:inherit;background:${theme.accent}`,
  );
  return div(`${padded(app)}border-radius:${random.pick([0, 4])}px;background:${theme.rule}`, bar);
};

/** A carousel's dots and a rule, which are nothing at all. */
export const ornament: Section = (app) => {
  const { random, theme } = app;
  if (random.chance(0.5))
    return div(`${padded(app)}height:1px;background:${random.pick([theme.rule, theme.faint])}`);
  const side = random.integer(5, 10);
  const dot = (): Node =>
    div(
      `width:${side}px;height:${side}px;border-radius:50%;background:${random.pick([theme.rule, theme.faint, theme.accent])}`,
    );
  return row(`${padded(app)}gap:${side}px;justify-content:center`, times(random.integer(2, 6), dot));
};

/** Small icons, each close to its words. */
export const facts: Section = (app) => {
  const { random, theme } = app;
  const size = random.integer(12, 17);
  const order = `gap:${random.integer(2, 8)}px;flex-direction:${random.pick(['row', 'row', 'row-reverse'])}`;
  const fact = (): Node =>
    row(order, app.icon(size + 2), div('', random.chance(0.5) ? app.number() : app.words(1, 2)));
  return row(
    `${padded(app)}gap:8px 20px;flex-wrap:wrap;font-size:${size}px;color:${random.pick([theme.text, theme.faint])}`,
    times(random.integer(1, 4), fact),
  );
};

export const loading: Section = (app) =>
  div(
    `${padded(app)}display:grid;justify-items:center;gap:14px`,
    app.spinner(),
    app.random.chance(0.4) && div('', app.words(1, 2)),
  );

function textStyle({ random }: App): string {
  const spacing = random.chance(0.1) ? `letter-spacing:${random.between(0.04, 0.25)}em;` : '';
  const slant = random.chance(0.05) ? 'font-style:italic;' : '';
  return `${spacing}${slant}text-align:${random.pick(['start', 'start', 'center'])};line-height:${random.between(1.15, 1.6)};`;
}

export const heading: Section = (app) => {
  const { random, theme } = app;
  const size = random.pick([12, 13, 14, 14, 16, 18, 20, 24, 28, 34, 44]);
  const ink = size < 16 ? random.pick([theme.accent, theme.faint]) : theme.text;
  const title = div(
    `flex:1;${textStyle(app)}font-size:${size}px;color:${ink};font-weight:${random.pick([300, 400, 500, 700])}`,
    app.words(1, 3),
  );
  return row(
    padded(app),
    title,
    size < 24 && random.chance(0.15) && app.button({ look: 'plain', label: app.words(1) }),
  );
};

/** As a clock or a balance is shown. */
export const figure: Section = (app) => {
  const { random } = app;
  const text = app.number();
  const size = Math.min(random.between(36, 120), (1.4 * innerWidth) / text.length);
  return div(
    `${padded(app)}${textStyle(app)}white-space:nowrap;font-size:${size}px;font-weight:${random.pick([300, 400, 700])}`,
    text,
  );
};

export const paragraph: Section = (app) => {
  const { random, theme } = app;
  const look = random.pick([
    `color:${theme.faint}`,
    `color:${theme.text}`,
    `color:${theme.text}`,
    `color:${theme.accent};text-decoration:underline`,
  ]);
  return div(
    `${padded(app)}${textStyle(app)}font-size:${random.pick([9, 11, 12, 13, 14, 14, 15, 16, 18])}px;${look}`,
    app.sentences(random.integer(1, 4)),
  );
};

export const table: Section = (app) => {
  const { random, theme } = app;
  const columns = random.pick([2, 2, 3, 4, 7]);
  const cell = (index: number): Node => {
    const text =
      columns === 7 ? `${(index % 31) + 1}` : index % columns === 0 ? app.words(1, 2) : app.number();
    const align = columns === 7 ? 'center' : index % columns === columns - 1 ? 'right' : 'left';
    return div(`text-align:${align};color:${random.chance(0.2) ? theme.faint : theme.text}`, text);
  };
  const grid = `display:grid;grid-template-columns:repeat(${columns},auto);gap:${random.integer(6, 22)}px 22px`;
  return div(
    `${padded(app)}${grid};font-size:${random.integer(12, 16)}px`,
    times(columns * random.integer(2, 4), cell),
  );
};

/** Lone digits and letters, as in a calendar, a keypad or a time picker. They are easily taken for icons. */
export const keys: Section = (app) => {
  const { random, theme } = app;
  const [columns, size] = random.pick([
    [7, random.integer(11, 17)],
    [7, 14],
    [3, random.integer(20, 44)],
    [2, random.integer(28, 60)],
    [4, 26],
  ] as const);
  const start = random.integer(0, 40);
  const counting = (index: number): string => `${((start + index) % 31) + 1}`;
  const text = random.pick([
    counting,
    counting,
    (index: number) => counting(index).padStart(2, '0'),
    () => `${random.integer(0, 9)}`,
    () => [...app.words(1)][0]!.toUpperCase(),
  ]);
  const ground = random.pick(['', '', `background:${theme.tint}`, `border:1px solid ${theme.rule}`]);
  const key = (index: number): Node => {
    const look = random.chance(0.08)
      ? `background:${theme.accent};color:${theme.onAccent}`
      : `${ground};color:${random.chance(0.2) ? theme.faint : theme.text}`;
    return div(
      `display:grid;place-items:center;width:${size * 2}px;height:${size * 2}px;border-radius:50%;${look}`,
      text(index),
    );
  };
  const grid = `display:grid;justify-items:center;grid-template-columns:repeat(${columns},1fr);row-gap:${random.integer(0, 12)}px`;
  return div(
    `${padded(app)}${grid};font-size:${size}px;font-weight:${random.pick([300, 400, 400, 700])}`,
    times(columns * random.integer(1, 3), key),
  );
};

/** Large figures over their captions, often in frames. */
export const statistics: Section = (app) => {
  const { random, theme } = app;
  const frame = random.pick(['', `border:1px solid ${theme.rule}`, `background:${theme.surface}`]);
  const font = `font-size:${random.integer(18, 34)}px;font-weight:${random.pick([400, 700])};white-space:nowrap`;
  const amount = (): string =>
    `${random.integer(0, random.pick([9, 9, 999]))}${random.pick(['', '', '', '%', 's', '°', 'K'])}`;
  const figure = (): Node =>
    div(
      `flex:1;padding:12px 4px;text-align:center;border-radius:10px;${frame}`,
      div(`${font};color:${random.pick([theme.text, app.vivid()])}`, amount()),
      div('font-size:12px', app.words(1, 2)),
    );
  return div(`${padded(app)}display:flex;gap:10px`, times(random.integer(2, 3), figure));
};

/** Rows of several lines that are set close. */
export const feed: Section = (app) => {
  const { random, theme } = app;
  const [size, leading, pictured] = [random.integer(11, 15), random.between(1.15, 1.35), random.chance(0.6)];
  const detail = (): Node =>
    div(
      `color:${random.pick([theme.faint, theme.text])}`,
      random.chance(0.4) ? `${app.words(1, 2)} ${app.number()}` : app.words(2, 5),
    );
  const item = (): Node =>
    row(
      `gap:${random.integer(6, 14)}px;padding:6px ${app.pad / 2}px;border-bottom:1px solid ${theme.rule};font-size:${size}px;line-height:${leading}`,
      pictured && app.picture('56px', 56),
      div(
        'flex:1',
        div(`font-weight:700;font-size:${size + 2}px`, app.words(1, 4)),
        times(random.integer(1, 3), detail),
      ),
      random.chance(0.4) && app.icon(20),
    );
  return div('', times(random.integer(2, 4), item));
};

export const cards: Section = (app) => {
  const { random, theme } = app;
  const [count, height, radius] = [random.integer(1, 3), random.integer(70, 150), random.pick([0, 4, 12])];
  const frame = random.pick([
    '',
    `background:${theme.surface};box-shadow:0 1px 4px #0005`,
    `border:1px solid ${theme.rule}`,
  ]);
  const card = (): Node =>
    div(
      `flex:1;min-width:0;border-radius:${radius}px;${frame}`,
      app.picture('100%', height, radius),
      div('margin:8px 8px 2px;font-weight:500;font-size:15px', app.words(1, 3)),
      div(`margin:0 8px 8px;font-size:12px;color:${theme.faint}`, app.number()),
    );
  return div(`${padded(app)}display:flex;gap:10px`, times(count, card));
};

/** A framed note, which looks like a field or a button and is neither. */
export const notice: Section = (app) => {
  const { random, theme } = app;
  const frame = random.pick([
    `background:${theme.tint}`,
    `background:${theme.surface};box-shadow:0 1px 3px #0006`,
    `border:1px solid ${theme.rule}`,
  ]);
  const words = div(
    'flex:1',
    div('font-weight:600;margin-bottom:4px', app.words(1, 3)),
    div('font-size:13px', app.sentences(1)),
  );
  return row(
    `${padded(app)}gap:14px;padding:14px;border-radius:${random.pick([2, 8, 16])}px;${frame}`,
    random.chance(0.5) && app.icon(),
    words,
  );
};

/** Words on a photograph. */
export const hero: Section = (app) => {
  const { random } = app;
  const shade = `background:linear-gradient(#0000,rgba(0,0,0,${random.between(0.2, 0.8)}));text-shadow:0 1px ${random.pick([0, 3])}px #0008`;
  const words = div(
    `position:absolute;inset:0;display:grid;align-content:end;padding:16px;color:#fff;${shade}`,
    div(`font-size:${random.integer(16, 34)}px;font-weight:${random.pick([400, 700])}`, app.words(1, 4)),
    div('font-size:13px;margin-top:6px', app.words(2, 5)),
  );
  const photo = marked({ kind: 'image' }, div(`height:${random.integer(140, 260)}px;${app.photo()}`));
  return div('position:relative', photo, words);
};

export const illustration: Section = (app) => {
  const side = app.random.integer(70, 190);
  return row(
    `${padded(app)}justify-content:center`,
    app.picture(`${side}px`, side, app.random.pick([0, 16, side])),
  );
};

/** Icons side by side, with or without their names beneath. */
export const shortcuts: Section = (app) => {
  const { random, theme } = app;
  const [named, size, ink] = [
    random.chance(0.55),
    random.pick([18, 22, 24, 24, 28, 36]),
    random.pick([theme.faint, theme.text, theme.accent]),
  ];
  const icon = random.pick([
    () => app.icon(size, `color:${ink}`),
    () => app.icon(size, `color:${ink}`),
    () => app.tile(size + 18),
    () => app.tile(size + 18, theme.tint, ink),
    () => app.icon(size, '', random.pick(app.material.artwork)),
  ]);
  const font = `font-size:${random.integer(10, 13)}px;white-space:nowrap;color:${ink}`;
  const item = (): Node =>
    div(
      'display:grid;justify-items:center;gap:3px',
      icon(),
      named && h('span', { style: font }, app.words(1)),
    );
  return row(
    'padding:8px 4px;gap:14px;justify-content:space-around',
    times(random.integer(3, named ? 4 : 6), item),
  );
};

export const tabs: Section = (app) => {
  const count = app.random.integer(2, 3);
  return app.ui.tabs(
    times(count, () => app.words(1)),
    app.random.integer(0, count - 1),
  );
};

export const gap: Section = ({ random }) => div(`height:${random.integer(30, 200)}px`);
