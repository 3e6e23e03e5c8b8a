import {
  badge,
  describeTrouble,
  ending,
  HEAT_SWITCH,
  logFigure,
  stepCards,
  type Tone,
} from './episode-parts.js';
import { EPISODE_STYLES } from './stylesheet.js';
import { html, type Content, type Html } from './html.js';
import { facts, page } from './page.js';
import type { PicturedEpisode } from './pictured-episode.js';
import {
  bySuite,
  countsOf,
  decisiveAttempt,
  describeAttempt,
  describeCounts,
  seconds,
  wasRepaired,
} from './suite.js';
import type { Attempt, Status, SuiteRun, TestResult } from './suite.js';

/** The attempts' episodes, by folder. */
type Episodes = ReadonlyMap<string, PicturedEpisode>;

const TONES: Record<Status, Tone> = {
  passed: 'good',
  flaky: 'warn',
  failed: 'bad',
  error: 'bad',
  skipped: 'muted',
};

const wentWrong = ({ status }: TestResult): boolean => TONES[status] === 'bad';

function attemptBody(attempt: Attempt, episodes: Episodes): Content {
  const episode = attempt.episode === undefined ? undefined : episodes.get(attempt.episode);
  if (!episode) return [describeTrouble(attempt), logFigure(attempt.logcat)];
  // A fault may come after the episode has ended, as when it cannot be stored.
  const later = attempt.fault && !episode.end?.fault && describeTrouble(attempt);
  return [later, ending(episode), stepCards(episode)];
}

function testDetails(result: TestResult, episodes: Episodes): Html {
  const { name, status, attempts, file, line, tags } = result;
  const decisive = decisiveAttempt(attempts);
  const bodies = attempts.map((attempt, at) => [
    attempts.length > 1 && html`<h3>Attempt ${at + 1}: ${attempt.outcome}, ${describeAttempt(attempt)}</h3>`,
    attemptBody(attempt, episodes),
  ]);
  return html`<details class="test card" ${wentWrong(result) && 'open'}>
    <summary>
      ${badge(status, TONES[status])} ${wasRepaired(result) && badge('repaired', 'warn')} <bdi>${name}</bdi>
      <span class="muted">${decisive && describeAttempt(decisive)}</span>
    </summary>
    <p class="muted">${file}:${line} ${tags.map((tag) => [badge(tag, 'muted'), ' '])}</p>
    ${bodies}
  </details>`;
}

/** Every test of a run. Those that went wrong come first, and are open. */
export function suitePage({ results, started, ms }: SuiteRun, episodes: Episodes): string {
  const devices = new Set(results.flatMap(({ attempts }) => attempts.flatMap(({ device }) => device ?? [])));
  const { passed, flaky, failed, error, skipped } = countsOf(results);
  const counts = {
    Passed: passed,
    Flaky: flaky,
    Failed: failed,
    Errors: error,
    ...(skipped > 0 && { Skipped: skipped }),
  };
  const worstFirst = results.toSorted((a, b) => Number(wentWrong(b)) - Number(wentWrong(a)));
  const suites = bySuite(worstFirst).map((tests) => [
    html`<h2 dir="auto">${tests[0].suite}</h2>`,
    tests.map((test) => testDetails(test, episodes)),
  ]);
  return page(
    describeCounts(results),
    html`<h1>${describeCounts(results)}</h1>
      <p class="muted">Started ${started}${devices.size > 0 && ` on ${[...devices].join(', ')}`}</p>
      ${facts({ Tests: results.length, ...counts, Time: seconds(ms) })} ${HEAT_SWITCH} ${suites}`,
    EPISODE_STYLES,
  );
}
