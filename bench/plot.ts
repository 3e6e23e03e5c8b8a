import { medians, type Times } from './race.js';

const STAGES = {
  vision: ['Vision', '#0072b2'],
  prefill: ['Prompt', '#56b4e9'],
  thinking: ['Thinking', '#009e73'],
  perception: ['DINOv2', '#e69f00'],
  answer: ['Answer', '#d55e00'],
} as const;

const [LEFT, BAR, RIGHT] = [170, 500, 80];
const ROW = 36;

const rect = (x: number, y: number, width: number, height: number, colour: string): string =>
  `<rect x="${x.toFixed(1)}" y="${y}" width="${width.toFixed(1)}" height="${height}" fill="${colour}"/>`;

const text = (x: number, y: number, words: string): string => `<text x="${x}" y="${y}">${words}</text>`;

function barOf(name: string, times: Times, y: number): string[] {
  const parts = Object.entries(STAGES).map(([stage, [, colour]]) => ({ ms: times[stage] ?? 0, colour }));
  const scale = BAR / parts.reduce((sum, { ms }) => sum + ms, 0);
  let x = LEFT;
  return [
    text(10, y + 17, name),
    ...parts.map(({ ms, colour }) => rect((x += ms * scale) - ms * scale, y, ms * scale, 24, colour)),
    text(LEFT + BAR + 10, y + 17, `${(times.total! / 1000).toFixed(2)} s`),
  ];
}

/** An SVG with a bar for each kind of step, cut by the share of each stage's median. */
export function plotOf(steps: Readonly<Record<string, readonly Times[]>>): string {
  const bars = Object.entries(steps).flatMap(([name, times], row) =>
    barOf(name, medians(times), 8 + ROW * (row + 1)),
  );
  const key = Object.values(STAGES).flatMap(([name, colour], index) => {
    const x = LEFT + (index * BAR) / Object.keys(STAGES).length;
    return [rect(x, 14, 14, 14, colour), text(x + 20, 26, name)];
  });
  const [width, height] = [LEFT + BAR + RIGHT, 8 + ROW * (Object.keys(steps).length + 1)];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="14">`,
    rect(0, 0, width, height, '#fff'),
    ...key,
    ...bars,
    '</svg>\n',
  ].join('\n');
}
