import { isGesture } from '../actions/action.js';
import { formatAction } from '../actions/text.js';
import { describeCheck } from '../agent/checks.js';
import type { End, Screenshot, StoredStep } from '../episode/schema.js';
import { describeElement } from '../vision/element.js';
import { html, type Content, type Html } from './html.js';
import type { PicturedEpisode } from './pictured-episode.js';
import { screenFigure } from './screen-figure.js';
import { describeFindings } from './suite.js';

export type Tone = 'good' | 'bad' | 'warn' | 'muted';
type Drawn = Partial<Pick<StoredStep, 'action' | 'box' | 'heatMap'>>;

export const badge = (text: string, tone: Tone): Html => html`<span class="badge ${tone}">${text}</span>`;

export const HEAT_SWITCH = html`<label class="heat-switch muted">
  <input type="checkbox" checked /> Show where the model looked, in orange
</label>`;

function screen(
  episode: PicturedEpisode,
  shot: Screenshot | undefined,
  name: string,
  drawn: Drawn = {},
): Html {
  const picture = shot && episode.pictures.get(shot.file);
  const why = shot ? `${shot.file} cannot be read.` : 'This screen was not stored.';
  if (!picture) return html`<p class="no-screen muted">${why}</p>`;
  const { action, box, heatMap } = drawn;
  return screenFigure(picture, name, [{ tone: 'action', action, boxes: box && [box] }], heatMap);
}

function timesOf({ ms, stages = {}, result }: StoredStep): Content {
  const list = (times: Record<string, number>): string =>
    Object.entries(times)
      .flatMap(([stage, time]) => (time > 0 ? [`${stage}\u00a0${Math.round(time)}`] : []))
      .join(', ');
  const times: Record<string, number> = { ...ms, ...result?.ms };
  const total = Math.round(Object.values(times).reduce((sum, time) => sum + time, 0));
  return [
    total > 0 && html`<p class="muted">${total} ms: ${list(times)}</p>`,
    list(stages) !== '' && html`<p class="muted">In the model: ${list(stages)}</p>`,
  ];
}

function elementList(episode: PicturedEpisode, shot?: Screenshot): Content {
  const elements = shot && episode.pictures.get(shot.file)?.elements;
  if (!elements?.length) return undefined;
  return html`<details class="elements">
    <summary>Elements (${elements.length})</summary>
    <ul>
      ${elements.map((element) => html`<li><bdi>${describeElement(element)}</bdi></li>`)}
    </ul>
  </details>`;
}

function stepCard(episode: PicturedEpisode, step: StoredStep): Html {
  const { index, intent, action, source, path, confidence, result } = step;
  const badges = [
    source !== 'model' && badge(source, source === 'healed' ? 'warn' : 'muted'),
    path && badge(`${path} path`, 'muted'),
    confidence !== undefined && badge(`${Math.round(100 * confidence)}% sure`, 'muted'),
    step.skipped && badge('skipped', 'muted'),
    step.checks &&
      (step.checks.every(({ passed }) => passed) ? badge('passed', 'good') : badge('failed', 'bad')),
    result?.changed === false && badge('no change', 'warn'),
    step.screen?.blurred && badge('blurred to hide a secret', 'muted'),
    isGesture(action) && !result && badge('may not have arrived', 'warn'),
  ];
  return html`<li class="card" tabindex="0">
    ${screen(episode, step.screen, `The screen of step ${index}`, step)}
    <p class="intent">${index}. <bdi>${intent}</bdi></p>
    <p><code>${formatAction(action)}</code></p>
    ${describeFindings(step).map((finding) => html`<p><bdi>${finding}</bdi></p>`)}
    <p>${badges.map((each) => each && [each, ' '])}</p>
    ${timesOf(step)} ${elementList(episode, step.screen)}
  </li>`;
}

/** Each step on the screen that it was decided on, then the last screen unless another part shows it. */
export function stepCards(episode: PicturedEpisode): Html {
  const { steps, end } = episode;
  const last = end?.outcome === 'complete' && end.screen?.file !== steps.at(-1)?.screen?.file && end.screen;
  return html`<ol class="cards steps">
    ${steps.map((step) => stepCard(episode, step))}
    ${
      last &&
      html`<li class="card" tabindex="0">
        ${screen(episode, last, 'The last screen')}
        <p class="intent">The last screen</p>
        ${elementList(episode, last)}
      </li>`
    }
  </ol>`;
}

/** The screen that a replay wanted, or else the one before the last gesture, beside the one at the end. */
function twoScreens(episode: PicturedEpisode, { expected, screen: last }: End): Content {
  const step = episode.steps.findLast(({ action }) => isGesture(action));
  const figure = (caption: string, shot?: Screenshot, drawn?: Drawn): Html =>
    html`<figure>
      <figcaption>${caption}</figcaption>
      ${screen(episode, shot, caption, drawn)}
    </figure>`;
  const figures = expected
    ? [figure('Expected', expected.screen, expected), figure('Actual', last)]
    : [step && figure(`At step ${step.index}`, step.screen, step), last && figure('At the end', last)];
  return figures.some(Boolean) && html`<div class="pair">${figures}</div>`;
}

export function describeTrouble({ reason, fault }: Pick<End, 'reason' | 'fault'>): Content {
  const text = fault?.message ?? reason;
  return [
    text !== undefined && html`<p class="reason bad">${text}</p>`,
    fault && html`<p>${fault.remedy} <code class="muted">${fault.code}</code></p>`,
  ];
}

export function logFigure(logcat?: string): Content {
  if (!logcat) return undefined;
  return html`<figure class="log">
    <figcaption>The end of logcat</figcaption>
    <div tabindex="0" role="region" aria-label="The end of logcat"><pre>${logcat}</pre></div>
  </figure>`;
}

/** How the episode ended: its checks and its answer, and for a failure all that explains it. */
export function ending(episode: PicturedEpisode): Content {
  const { end } = episode;
  if (!end) return html`<p class="reason warn">The run was killed, or is still going.</p>`;
  const checks = (end.checks ?? []).map((check) => {
    const verdict = check.passed ? badge('passed', 'good') : badge('failed', 'bad');
    return html`<li>${verdict} ${describeCheck(check)}</li>`;
  });
  return [
    // A failed check is its own reason.
    checks.length > 0
      ? html`<ul class="checks">
          ${checks}
        </ul>`
      : describeTrouble(end),
    end.answer !== undefined && html`<p>Answer: <bdi>${end.answer}</bdi></p>`,
    end.outcome !== 'complete' &&
      html`<div class="evidence">${twoScreens(episode, end)} ${logFigure(end.logcat)}</div>`,
  ];
}
