import { html } from './html.js';

/** Every page's styles. Marks on a screenshot keep their colours in both schemes, as the screenshot does. */
export const STYLESHEET = html`<style>
  :root {
    color-scheme: light dark;
    --page: #f6f7f9;
    --card: #fff;
    --text: #1a1d23;
    --muted: #59616e;
    --line: #dde1e7;
    --good: #13733a;
    --bad: #c0272d;
    --warn: #8a5300;
    --link: #1558c0;
  }
  @media (prefers-color-scheme: dark) {
    :root {
      --page: #121418;
      --card: #1c1f26;
      --text: #e8eaee;
      --muted: #a0a8b5;
      --line: #323743;
      --good: #5fd38a;
      --bad: #ff8a8a;
      --warn: #f5bd5c;
      --link: #8ab8ff;
    }
  }
  * {
    box-sizing: border-box;
  }
  body {
    max-width: 76rem;
    margin: 0 auto;
    padding: 2rem 1rem;
    background: var(--page);
    color: var(--text);
    font:
      1rem/1.5 system-ui,
      sans-serif;
    overflow-wrap: anywhere;
  }
  h1 {
    margin: 0;
    font-size: 1.6rem;
  }
  h2 {
    margin: 2rem 0 0.75rem;
    font-size: 1.2rem;
  }
  h3 {
    margin: 0.75rem 0 0.25rem;
    font-size: 1rem;
  }
  p {
    margin: 0.25rem 0;
  }
  a {
    color: var(--link);
  }
  code {
    font:
      0.875em ui-monospace,
      monospace;
  }
  .muted {
    color: var(--muted);
    font-size: 0.875rem;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  .warn {
    color: var(--warn);
  }
  .card,
  .facts > div,
  table {
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--card);
  }
  .card,
  .facts > div {
    padding: 0.75rem;
  }
  .cards {
    display: grid;
    gap: 1rem;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
  }
  .facts,
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 1rem;
    margin: 1rem 0;
  }
  .facts dt {
    color: var(--muted);
    font-size: 0.875rem;
  }
  .facts dd {
    margin: 0;
    font-size: 1.25rem;
    font-weight: 600;
  }
  table {
    border-spacing: 0;
  }
  th,
  td {
    padding: 0.4rem 0.75rem;
    text-align: start;
  }
  td {
    border-top: 1px solid var(--line);
  }
  .number {
    text-align: end;
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }
  .screen {
    display: block;
    width: 100%;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
  }
  .screen g {
    fill: none;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .screen .halo {
    stroke: #fff;
    stroke-width: 6;
  }
  .screen .action {
    stroke: #1a6dff;
  }
  .screen .right {
    stroke: #0a9444;
  }
  .screen .wrong {
    stroke: #e5242b;
    stroke-dasharray: 5 5;
  }
  .screen .heat {
    fill: #ff8a00;
  }
</style>`;

/** What the pages of an episode and of a suite add to the common stylesheet. */
export const EPISODE_STYLES = html`<style>
  :focus-visible {
    outline: 3px solid var(--link);
    outline-offset: 2px;
  }
  h1 {
    margin-top: 0.25rem;
  }
  h1 span {
    display: block;
  }
  summary,
  label {
    cursor: pointer;
  }
  figure {
    margin: 0;
  }
  figcaption {
    margin-bottom: 0.25rem;
    font-weight: 600;
  }
  .badge {
    display: inline-block;
    padding: 0 0.5rem;
    border: 1px solid;
    border-radius: 1rem;
    font-size: 0.8rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .reason {
    margin: 0.5rem 0;
    font-weight: 600;
    white-space: pre-line;
  }
  .elements ul {
    margin: 0.25rem 0;
    padding-left: 1rem;
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }
  .checks {
    margin: 0.5rem 0;
    padding: 0;
    list-style: none;
  }
  .evidence {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem;
    margin: 1rem 0;
  }
  .pair {
    display: grid;
    flex: 0 1 32rem;
    gap: 1rem;
    grid-template-columns: 1fr 1fr;
  }
  .log {
    flex: 1 1 24rem;
    min-width: 0;
  }
  /* A reversed column opens scrolled to its end, where the newest lines are. */
  .log div {
    display: flex;
    flex-direction: column-reverse;
    max-height: 33rem;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: var(--card);
  }
  .log pre {
    margin: 0;
    padding: 0.5rem;
    font-size: 0.75rem;
    white-space: pre-wrap;
  }
  .steps {
    margin: 1rem 0;
    padding: 0;
    grid-template-columns: repeat(auto-fill, minmax(12.5rem, 1fr));
    list-style: none;
  }
  .intent {
    margin-top: 0.5rem;
    font-weight: 600;
  }
  .no-screen {
    padding: 4rem 1rem;
    border: 1px dashed var(--line);
    border-radius: 0.4rem;
    text-align: center;
  }
  main:not(:has(.heat)) .heat-switch,
  main:has(.heat-switch :not(:checked)) .heat {
    display: none;
  }
  .test {
    margin: 0.5rem 0;
  }
  .test > summary .badge {
    min-width: 4.5rem;
    margin-inline-end: 0.5rem;
    text-align: center;
  }
  .test > summary .muted {
    margin-inline-start: 0.5rem;
  }
</style>`;
