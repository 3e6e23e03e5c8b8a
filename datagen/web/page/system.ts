import type { App } from './app.js';
import { div, layer, type Node, row } from './node.js';
import { times } from './sections.js';

export const STATUS_BAR = 26;

export function statusBar(app: App, fill: string, ink: string): Node {
  const { random, material } = app;
  const clock = div('', `${random.integer(1, 23)}:${random.integer(10, 59)}`);
  const icons = ['wifi', 'signal_cellular_4_bar', 'battery_full'].map((name) =>
    app.icon(15, '', material.systemIcons[name]),
  );
  const onLeft = random.chance(0.75);
  return layer(
    'system',
    `inset:0 0 auto;height:${STATUS_BAR}px;background:${fill};color:${ink};font-size:13px`,
    row(
      'height:100%;gap:5px;padding:0 14px',
      onLeft && clock,
      times(random.integer(0, 4), () => app.icon(14)),
      div('flex:1'),
      icons,
      random.chance(0.3) && div('margin-right:8px', `${random.integer(5, 100)}%`),
      !onLeft && clock,
    ),
  );
}

/** Three buttons, or a gesture handle if `height` is too little for them. */
export function navigationBar(app: App, height: number): Node {
  const { random, theme, material } = app;
  const [fill, ink] = random.chance(0.5) ? ['#000', '#eee'] : [theme.background, theme.faint];
  const names = random.pick([
    ['back', 'ring', 'square'],
    ['bars', 'square', 'chevron_left'],
  ]);
  const keys =
    height > 30
      ? names.map((name) => app.icon(20, '', material.systemIcons[name]))
      : div(`width:100px;height:3px;border-radius:2px;background:${ink}`);
  return layer(
    'system',
    `inset:auto 0 0;height:${height}px;background:${fill};color:${ink}`,
    row('height:100%;justify-content:space-evenly', keys),
  );
}

const LAYOUTS = [
  ['qwertyuiop', 'asdfghjkl', '⇧zxcvbnm⌫'],
  ['qwertyuiop', 'asdfghjkl', '⇧zxcvbnm⌫'],
  ['1234567890', 'qwertyuiop', 'asdfghjkl', '⇧zxcvbnm⌫'],
  ['йцукенгшщзх', 'фывапролджэ', '⇧ячсмитьбю⌫'],
  ['ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ', 'ㅁㄴㅇㄹㅎㅗㅓㅏㅣ', '⇧ㅋㅌㅊㅍㅠㅜㅡ⌫'],
  ['123-', '456␣', '789⌫'],
];

export function keyboard(app: App, bottom: number): Node {
  const { random, theme } = app;
  const layout = random.pick(LAYOUTS);
  const dark = random.chance(0.8) ? theme.dark : !theme.dark;
  const [ground, cap, ink] = dark
    ? [random.pick(['#263238', '#1f1f1f', '#000']), '#3c4043', '#eee']
    : [random.pick(['#eceff1', '#e8eaed', '#d2d5db', '#f3eff8']), '#fff', '#222'];
  const [height, upper] = [Math.min(random.integer(40, 52), innerHeight / 11), random.chance(0.3)];
  const face = random.chance(0.7)
    ? `background:${cap};border-radius:${random.pick([4, 7, 20])}px;box-shadow:0 1px ${random.pick(['#0000', '#0004'])}`
    : '';
  const key = (label: string | Node, grow = 1, style = ''): Node =>
    div(`flex:${grow};display:grid;place-items:center;height:${height - 8}px;${face};${style}`, label);
  const keys = (letters: string): Node =>
    row(
      `gap:5px;margin:8px ${letters === 'asdfghjkl' ? 5 : 1}%`,
      [...(upper ? letters.toUpperCase() : letters)].map((letter) => key(letter)),
    );
  const strip = random.pick([
    times(5, () => app.icon(20)),
    times(3, () => div('font-size:16px', app.words(1))),
    [],
  ]);
  return layer(
    'keyboard',
    `inset:auto 0 ${bottom}px;background:${ground};color:${ink};font-size:${random.integer(18, 24)}px`,
    strip.length > 0 && row('height:36px;justify-content:space-around', strip),
    layout.map(keys),
    row(
      'gap:5px;margin:8px 1%;font-size:14px',
      key('?123', 1.5),
      key(','),
      key(app.icon(18)),
      key('', 4, `background:${cap}`),
      key('.'),
      key(app.icon(20), 1.5, `background:${theme.accent};color:${theme.onAccent}`),
    ),
  );
}
