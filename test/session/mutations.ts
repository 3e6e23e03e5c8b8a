import { Random } from '../../datagen/random.js';
import { appOf, contentOf, STEPS } from '../support/web/apps.js';
import {
  type App,
  type Change,
  changed,
  lookOf,
  OF_LOOK,
  OF_MEANING,
  OF_STYLE,
} from '../support/web/changes.js';
import type { Replays } from '../support/web/replays.js';
import { WORDS } from '../support/web/words.js';

export const APPS = [
  ['vuetify', 'English'],
  ['ant-design', 'English'],
  ['vuetify', 'German'],
  ['ant-design', 'Thai'],
] as const;

export interface Trial {
  readonly kind: 'meaning' | 'look' | 'unchanged';
  readonly name: string;
  /** What went wrong, if anything did. */
  readonly failure?: string;
  readonly episode: string;
  readonly recording: string;
}

/** Records the step that a seed stands for, and replays it unchanged and after `count` changes of each kind. */
export async function* trialsOf(
  { phone, record, replay }: Replays,
  seed: number,
  count: number,
): AsyncGenerator<Trial> {
  const random = new Random(seed);
  const [[library, language], step] = [APPS[seed % APPS.length]!, STEPS[seed % STEPS.length]!];
  const words = WORDS[language]!;
  const original: App = { content: contentOf(step, words, random), look: lookOf(library, random) };
  const start = ({ content, look }: App): void => {
    phone.start(
      appOf(content, () => 'target' in phone.values),
      look,
    );
    if (step === 'typing') phone.focus = 'target';
  };
  const draw = (changes: Record<string, Change>, app: App): [string, App] => {
    for (;;) {
      const [name, change] = random.pick(Object.entries(changes));
      const made = changed(app, change, random, words);
      if (made) return [name, made];
    }
  };
  start(original);
  const episode = await record([step === 'typing' ? { kind: 'TYPE', text: words.typed } : 'target']);
  const trial = (kind: Trial['kind'], change: string, result, isRight: boolean): Trial => ({
    kind,
    name: `${seed}, ${library}, ${language}, ${step}: ${change}`,
    failure: isRight
      ? undefined
      : `${result.outcome}, touching [${result.touched}]. ${result.reason ?? result.fault?.message ?? ''}`,
    episode: result.episode,
    recording: episode.folder,
  });

  for (let at = 0; at <= count; at++) {
    const [name, app] = at === 0 ? ['nothing', original] : draw(OF_LOOK, original);
    start(app);
    const result = await replay(episode);
    yield trial(
      at === 0 ? 'unchanged' : 'look',
      name,
      result,
      result.outcome === 'complete' && `${result.touched}` === 'target',
    );
  }
  for (let at = 0; at < count; at++) {
    // One in three comes with a change of style, under which it is harder to see.
    const [style, styled] = random.chance(1 / 3) ? draw(OF_STYLE, original) : ['', original];
    const [name, app] = draw(OF_MEANING, styled);
    const allowed = app.content.intruder?.when === 'after' ? ['', 'target'] : [''];
    const isRight = ({ outcome, touched }) =>
      outcome === 'diverged' && allowed.includes(`${touched}`) && touched.length < allowed.length;
    let result;
    for (const heal of [false, true]) {
      start(app);
      phone.hasTree = at % 2 === 0 || step === 'typing';
      if (!isRight((result = await replay(episode, { heal })))) break;
    }
    yield trial('meaning', [name, style].filter(Boolean).join(' and '), result, isRight(result));
  }
}
