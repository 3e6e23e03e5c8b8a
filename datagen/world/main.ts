import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { LRUCache } from 'lru-cache';
import { VERBS } from '../../src/model/mini/vocabulary.js';
import { vocabularyOf } from '../../src/model/tokenizer.js';
import { describeElement } from '../../src/vision/element.js';
import { Random } from '../random.js';
import { Builder } from './apps/builder.js';
import { Batch, fits } from './batch.js';
import { Episode } from './episode.js';
import { Knowledge, type Split } from './knowledge.js';
import { IconBank } from './reading.js';
import { realPages } from './real-pages.js';
import { SKILLS } from './skills/index.js';
import { Texts } from './texts.js';
import { Wording } from './wording.js';

// Plays many tasks at once for the trainer. It writes a batch of their present steps, and reads a line of the
// learner's moves, each a verb and a token or else null. `--show N` prints N tasks for a person instead.

const { values: flags } = parseArgs({
  options: {
    knowledge: { type: 'string', default: 'datagen/knowledge' },
    /** A folder with the icon bank, MiniLM's tokenizer, and perhaps the readings of real screens. */
    materials: { type: 'string', default: '.work/weights' },
    split: { type: 'string', default: 'training' },
    seed: { type: 'string', default: '0' },
    size: { type: 'string', default: '64' },
    skill: { type: 'string' },
    show: { type: 'string' },
  },
});

/** Scrolling on and saying "complete" are soon learnt, so most such steps are taken without the learner. */
const DULL_SKIPPED = 0.55;

const random = new Random(Number(flags.seed));
const knowledge = new Knowledge(flags.knowledge, flags.split as Split);
const builder = new Builder(random, knowledge, new Texts(random, knowledge));
const tools = {
  random,
  builder,
  wording: new Wording(random, knowledge),
  realPages: realPages(join(flags.materials, 'real-screens.json'), builder),
};
const bank = new IconBank(flags.materials);
const newEpisode = (): Episode =>
  new Episode(tools, bank, flags.skill ? { [flags.skill]: SKILLS[flags.skill]! } : SKILLS);

function show(): void {
  const episode = newEpisode();
  console.log(`\n${episode.skill}: ${episode.goal.text}`);
  for (; !episode.isOver; episode.advance()) {
    const { verb, at } = episode.step;
    console.log(`  ${verb} ${at ? `${describeElement(at.element)} ${at.icon ?? ''}` : ''}`);
  }
}

async function serve(): Promise<void> {
  const whole = vocabularyOf(
    JSON.parse(readFileSync(join(flags.materials, 'tokenizer.json'), 'utf8')) as { added_tokens: [] },
  );
  const encodings = new LRUCache<string, number[]>({ max: 200_000, memoMethod: whole.encode });
  const vocabulary = { ...whole, encode: (text: string) => encodings.memo(text) };
  const isDull = ({ step, hasHistory }: Episode): boolean =>
    (step.verb.startsWith('scroll') || step.verb === 'complete') && hasHistory;
  const ready = (episode?: Episode): Episode => {
    for (;;) {
      if (!episode || episode.isOver || !fits(episode, vocabulary)) episode = newEpisode();
      else if (episode.step.isDetour || (isDull(episode) && random.chance(DULL_SKIPPED))) episode.advance();
      else return episode;
    }
  };
  // Each starts at another point of its task, or the first batches would hold only first steps.
  const underWay = (episode: Episode, steps: number): Episode =>
    steps === 0 ? episode : (episode.advance(), underWay(ready(episode), steps - 1));
  let episodes = Array.from({ length: Number(flags.size) }, () => underWay(ready(), random.integer(0, 4)));
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  for (;;) {
    const batch = new Batch(episodes.length, vocabulary, random);
    for (const episode of episodes) batch.add(episode);
    for (const bytes of batch.encoded()) process.stdout.write(bytes);
    const line = await lines.next();
    if (line.done) return;
    const moves = JSON.parse(line.value) as ([verb: number, token: number] | null)[];
    episodes = episodes.map((episode, row) => {
      const move = moves[row];
      episode.advance(move ? { verb: VERBS[move[0]]!, at: batch.seenAt[row]!(move[1]) } : undefined);
      return ready(episode);
    });
  }
}

if (flags.show) Array.from({ length: Number(flags.show) }, show);
else await serve();
