import { describeGoal } from '../episode/goal.js';
import type { Header, StoredStep } from '../episode/schema.js';
import { badge, ending, HEAT_SWITCH, stepCards } from './episode-parts.js';
import { EPISODE_STYLES } from './stylesheet.js';
import { html } from './html.js';
import { facts, page } from './page.js';
import type { PicturedEpisode } from './pictured-episode.js';
import { seconds } from './suite.js';

function describeHeader({ created, device, model, provider, precision, replayOf }: Header): string {
  const setup = [precision, provider].filter(Boolean).join(', ');
  const parts = [replayOf ? 'Replayed' : 'Recorded', created, device && `on ${device}`];
  return [...parts, model && `with ${model}`, setup && `(${setup})`].filter(Boolean).join(' ');
}

/** One episode: how it ended, then each of its steps. */
export function episodePage(episode: PicturedEpisode): string {
  const { header, steps, end } = episode;
  const outcome = end?.outcome ?? 'unfinished';
  const count = (fits: (step: StoredStep) => boolean): number => steps.filter(fits).length;
  const counts = {
    'Fast path': count(({ path }) => path === 'fast'),
    'Slow path': count(({ path }) => path === 'slow'),
    Healed: count(({ source }) => source === 'healed'),
  };
  const figures = {
    Steps: steps.length,
    ...Object.fromEntries(Object.entries(counts).filter(([, value]) => value > 0)),
    ...(end?.ms !== undefined && { Time: seconds(end.ms) }),
  };
  return page(
    `${outcome}: ${header.goals.map(describeGoal).join('; ')}`,
    html`${badge(outcome, outcome === 'complete' ? 'good' : 'bad')}
      ${outcome === 'complete' && counts.Healed > 0 && badge('repaired', 'warn')}
      <h1>${header.goals.map((goal) => html`<span dir="auto">${describeGoal(goal)}</span>`)}</h1>
      <p class="muted">${describeHeader(header)}</p>
      ${facts(figures)} ${ending(episode)} ${steps.length > 0 && [html`<h2>Steps</h2>`, HEAT_SWITCH]}
      ${stepCards(episode)}`,
    EPISODE_STYLES,
  );
}
