import type { App } from './app.js';
import { type Child, div, layer, markedButton, row } from './node.js';
import {
  buttons,
  choices,
  form,
  heading,
  list,
  loading,
  paragraph,
  settings,
  shortcuts,
  times,
} from './sections.js';

/** What lies over a page. `bottom` is the height of the bars at its foot. */
export type Overlay = (app: App, bottom: number) => Child;

const scrim = ({ random }: App): Child =>
  div(`position:fixed;inset:0;z-index:35;background:rgba(0,0,0,${random.between(0.22, 0.72)})`);

const paper = ({ theme, random }: App): string =>
  `overflow:hidden;background:${theme.dark || random.chance(0.5) ? theme.surface : theme.background};box-shadow:0 4px ${random.pick([0, 12, 24])}px #0005`;

export const dialog: Overlay = (app) => {
  const { random } = app;
  const body = random.chance(0.6)
    ? div('', app.sentences(random.integer(1, 2)))
    : random.pick([choices, form])(app);
  return app.ui.dialog({
    title: app.words(1, 4),
    body,
    actions: times(random.pick([1, 2, 2, 2]), () => app.words(1)),
  });
};

/** A dialog that an app built itself. */
export const popUp: Overlay = (app) => {
  const { random } = app;
  const place = `left:50%;top:${random.pick([50, 50, 35])}%;translate:-50% -50%;width:min(${random.integer(72, 94)}%,480px);max-height:66%`;
  const content = random.pick([
    [heading, paragraph, buttons],
    [heading, form, buttons],
    [list],
    [heading, choices, buttons],
    [loading],
    [list, settings],
  ]);
  return [
    scrim(app),
    layer(
      'panel',
      `${place};padding:8px 0;border-radius:${random.pick([2, 4, 14, 28])}px;${paper(app)}`,
      content.map((section) => section(app)),
    ),
  ];
};

export const sheet: Overlay = (app, bottom) => {
  const { random } = app;
  const [radius, inset] = [random.pick([0, 12, 28]), random.pick([0, 0, 0, 10])];
  const content = times(random.integer(1, 3), () =>
    random.pick([list, list, heading, buttons, settings, shortcuts, paragraph])(app),
  );
  const handle =
    random.chance(0.5) &&
    div(`width:34px;height:4px;margin:8px auto;border-radius:2px;background:${app.theme.faint}`);
  const shape = `inset:auto ${inset}px ${inset && bottom}px;padding:8px 0 ${inset ? 8 : bottom}px;max-height:80%;border-radius:${radius}px ${radius}px ${inset && radius}px ${inset && radius}px`;
  return [scrim(app), layer('panel', `${shape};${paper(app)}`, handle, content)];
};

export const drawer: Overlay = (app) => {
  const { random } = app;
  const side = random.chance(0.85) ? 'left' : 'right';
  const content = [heading, list, ...times(random.integer(0, 2), () => list)].map((section) => section(app));
  return [
    scrim(app),
    layer(
      'panel',
      `top:0;bottom:0;${side}:0;width:min(${random.integer(66, 86)}%,360px);padding-top:40px;${paper(app)}`,
      content,
    ),
  ];
};

/** It has no scrim, so nothing counts as covered. */
export const menu: Overlay = (app) => {
  const { random, theme } = app;
  const place = random.chance(0.6)
    ? `right:6px;top:${random.integer(30, 84)}px`
    : `left:${random.integer(4, 40)}%;top:${random.integer(15, 50)}%`;
  const items = times(random.integer(2, 6), () => div('padding:13px 16px', app.words(1, 2)));
  return layer(
    'menu',
    `${place};min-width:170px;font-size:16px;border-radius:4px;background:${theme.surface};box-shadow:0 2px 8px #0007`,
    items,
  );
};

export const snackbar: Overlay = (app, bottom) => {
  const { random, theme } = app;
  const text = app.words(1).toUpperCase();
  const action = random.chance(0.5) && markedButton(text, div(`font-weight:500;color:${theme.tint}`, text));
  const style = `inset:auto 10px ${bottom + 10}px;padding:14px;font-size:14px;border-radius:4px;background:${theme.text};color:${theme.background}`;
  return layer('menu', style, row('gap:24px', div('flex:1', app.words(2, 5)), action));
};
