import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Random } from '../../datagen/random.js';
import { Builder } from '../../datagen/world/apps/builder.js';
import { Episode } from '../../datagen/world/episode.js';
import { Knowledge } from '../../datagen/world/knowledge.js';
import { IconBank } from '../../datagen/world/reading.js';
import { SKILLS } from '../../datagen/world/skills/index.js';
import type { Step } from '../../datagen/world/task.js';
import { Texts } from '../../datagen/world/texts.js';
import { FIRST_TEXT, Wording } from '../../datagen/world/wording.js';
import { POINTING, TOUCHES } from '../../src/model/mini/vocabulary.js';
import { ROOT } from '../support/needs.js';
import { tempFolder } from '../support/temp.js';

const TASKS = 20;
const FOLDER = join(ROOT, 'datagen/knowledge');
const knowledge = new Knowledge(FOLDER, 'training');

/** The oracle's steps in some tasks of one skill. */
function play(skill: string): { episode: Episode; steps: Step[] }[] {
  const folder = tempFolder();
  writeFileSync(join(folder, 'bank.json'), JSON.stringify([{ id: 'other', name: 'decoration' }]));
  const random = new Random(18);
  const builder = new Builder(random, knowledge, new Texts(random, knowledge));
  const tools = { random, builder, wording: new Wording(random, knowledge), realPages: [] };
  return Array.from({ length: TASKS }, () => {
    const episode = new Episode(tools, new IconBank(folder), { [skill]: SKILLS[skill]! });
    const steps: Step[] = [];
    for (; !episode.isOver; episode.advance()) {
      const { step, seen, goal } = episode;
      if (POINTING.includes(step.verb as never)) expect(seen, goal.text).toContain(step.at);
      if (step.text !== undefined) expect(episode.spanOf(FIRST_TEXT + step.text), goal.text).toBeDefined();
      steps.push(step);
    }
    return { episode, steps };
  });
}

test.for(Object.keys(SKILLS))('the goals of %s are whole, and its steps can be taken', (skill) => {
  for (const { episode } of play(skill)) expect(episode.goal.text).not.toMatch(/undefined|(?<!\$)\{\w+\}/);
});

test.for(['turn', 'choose', 'search', 'create', 'edit', 'signIn', 'sendForm', 'reach', 'openApp'])(
  'the oracle finishes most tasks of %s',
  (skill) => {
    const finished = play(skill).filter(({ steps }) => steps.at(-1)!.verb === 'complete');
    expect(finished.length).toBeGreaterThanOrEqual(0.7 * TASKS);
  },
);

test.for(['shown', 'state', 'value', 'loaded', 'vainTurn'])('the oracle touches nothing in %s', (skill) => {
  const verbs = play(skill).flatMap(({ steps }) => steps.map(({ verb }) => verb));
  expect(verbs.filter((verb) => [...TOUCHES, 'type', 'append', 'clear'].includes(verb))).toEqual([]);
});

test('some apps and wordings are kept out of training', () => {
  const heldOut = new Knowledge(FOLDER, 'held-out');
  expect(knowledge.apps.length).toBeLessThan(heldOut.apps.length);
  expect(heldOut.phrasings.tap!.filter((each) => knowledge.phrasings.tap!.includes(each))).toEqual([]);
});
