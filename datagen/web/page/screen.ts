import type { App } from './app.js';
import { type Child, div, h, layer, markedButton, type Node, row } from './node.js';
import { dialog, drawer, menu, type Overlay, popUp, sheet, snackbar } from './overlays.js';
import * as sections from './sections.js';
import { type Section, times } from './sections.js';
import { keyboard, navigationBar, STATUS_BAR, statusBar } from './system.js';

type Mix = Partial<Record<Exclude<keyof typeof sections, 'times'>, number>>;

const MIXES: readonly (readonly [weight: number, mix: Mix])[] = [
  [3, { settings: 6, list: 1.5, heading: 2, slider: 1.5, choices: 1, ornament: 0.5, paragraph: 0.5 }],
  [3.5, { form: 6, choices: 2, buttons: 3, heading: 1, slider: 0.7, paragraph: 0.7, loading: 0.4, gap: 0.5 }],
  [
    1.5,
    {
      list: 6,
      heading: 2,
      chips: 1,
      search: 0.7,
      shortcuts: 1,
      table: 1,
      facts: 1,
      ornament: 0.5,
      loading: 0.4,
    },
  ],
  [
    2,
    {
      cards: 2,
      hero: 2,
      shortcuts: 3,
      heading: 2,
      paragraph: 1.5,
      chips: 1,
      buttons: 1.5,
      table: 1.5,
      notice: 1,
      facts: 1.5,
      ornament: 1,
      figure: 1,
      progress: 0.7,
      slider: 0.5,
      loading: 0.7,
    },
  ],
  [
    3,
    { keys: 3, statistics: 2, feed: 3, figure: 1.5, heading: 1.5, facts: 1, tabs: 0.7, form: 1, settings: 1 },
  ],
  [
    1,
    {
      illustration: 1.5,
      heading: 2,
      paragraph: 2,
      buttons: 2,
      gap: 3,
      ornament: 1,
      loading: 1,
      form: 1,
      figure: 0.5,
    },
  ],
];

const SCRIMMED: readonly Overlay[] = [dialog, dialog, dialog, popUp, popUp, sheet, drawer];

/** Android's search view has no frame: only a faint hint or a cursor tells it from a title. */
function bareSearch(app: App, ink: string): Node {
  const { random } = app;
  const style = `width:100%;height:38px;padding:0;border:0;outline:0;background:none;color:${ink};caret-color:${ink};font-size:${random.integer(15, 20)}px`;
  return app.field(
    { type: 'search', value: random.chance(0.7) ? '' : app.words(1), disabled: false },
    ({ label, value }) =>
      div(
        '',
        h('style', {}, `.bare::placeholder{color:${ink};opacity:${random.between(0.35, 0.65)}}`),
        h('input', {
          class: 'bare',
          'data-part': 'field',
          style,
          placeholder: label,
          value,
          onChange: () => undefined,
        }),
      ),
  );
}

function appBar(app: App, fill: string, ink: string): Child {
  const { random } = app;
  const centred = random.chance(0.3);
  const font = `font-size:${random.integer(16, 22)}px;font-weight:${random.pick([400, 500, 700])};text-align:${centred ? 'center' : 'left'}`;
  const title = random.chance(0.14)
    ? bareSearch(app, ink)
    : fill === app.theme.background && random.chance(0.15)
      ? app.field({ type: 'search' })
      : div(`${font};white-space:nowrap;overflow:hidden`, app.words(1, 2));
  const text = app.words(1);
  const action = markedButton(text, div('font-size:15px;font-weight:500;white-space:nowrap', text));
  const glyph = (names: string[]): Child => app.icon(24, '', app.material.systemIcons[random.pick(names)]);
  return row(
    `min-height:${random.integer(44, 64)}px;gap:${random.integer(16, 28)}px;padding:0 14px;background:${fill};color:${ink};box-shadow:0 1px ${random.pick(['0 #0000', '4px #0005', '0 #8884'])}`,
    random.chance(0.75) && glyph(['arrow_back', 'arrow_back', 'chevron_left', 'menu', 'close']),
    div('flex:1;min-width:0', title),
    random.chance(0.15)
      ? action
      : [times(random.integer(0, 2), () => app.icon()), random.chance(0.4) && glyph(['more_vert'])],
  );
}

/** A whole screen, from the status bar down. */
export function composeScreen(app: App): Child {
  const { random, theme } = app;
  const [fill, ink] = random.chance(0.35) ? [theme.accent, theme.onAccent] : [theme.background, theme.text];
  const overlay = random.chance(0.27)
    ? random.pick(SCRIMMED)
    : random.chance(0.1)
      ? random.pick([menu, snackbar])
      : undefined;
  const mix = Object.entries(random.weighted(MIXES)).map(([name, weight]): [number, Section] => [
    weight,
    sections[name as keyof Mix],
  ]);
  const count = random.chance(0.15) ? random.integer(1, 3) : Math.ceil(innerHeight / 115);
  const build = (): Child => [
    random.chance(0.9) && appBar(app, fill, ink),
    random.chance(0.15) && sections.tabs(app),
    div(
      'overflow:hidden',
      div(
        `margin-top:${random.chance(0.2) ? -random.integer(0, 80) : 0}px`,
        times(count, () => random.weighted(mix)(app)),
      ),
    ),
  ];
  const page = overlay && SCRIMMED.includes(overlay) ? app.withoutFocus(build) : build();
  const bottom = random.pick([0, 16, 22, 44, 48]);
  const tabBar = random.chance(0.22) ? 64 : 0;
  const floating = app.tile(56, theme.accent, theme.onAccent);
  return [
    div(
      `position:relative;z-index:0;height:100vh;box-sizing:border-box;overflow:hidden;padding-top:${STATUS_BAR}px;background:${theme.background};color:${theme.text}`,
      page,
    ),
    tabBar > 0 &&
      layer(
        'bar',
        `inset:auto 0 ${bottom}px;height:${tabBar}px;overflow:hidden;background:${theme.surface}`,
        sections.shortcuts(app),
      ),
    random.chance(0.15) && layer('floating', `right:16px;bottom:${bottom + tabBar + 16}px`, floating),
    overlay?.(app, bottom),
    statusBar(app, ...(random.chance(0.25) ? (['#000', '#fff'] as const) : ([fill, ink] as const))),
    bottom > 0 && navigationBar(app, bottom),
    overlay !== dialog && overlay !== sheet && random.chance(0.13) && keyboard(app, bottom),
  ];
}
