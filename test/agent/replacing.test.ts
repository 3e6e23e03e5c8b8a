import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readEpisode } from '../../src/episode/read.js';
import { DONE, loopRig, QUICK, scriptedMini, scriptedModel, tap } from '../support/loop.js';
import { tapOn } from '../support/phone.js';
import { replayEpisode } from '../support/session.js';

const PARIS = { kind: 'TYPE', text: 'Paris' } as const;

async function filledField() {
  const rig = await loopRig();
  tapOn(rig.phone, 'Contacts', 'Create contact', 'First name');
  const field = rig.android.keyboard.field!;
  field.value = 'London';
  return { ...rig, field };
}

test.each([
  ['type "Paris" into City', 'taps', 'Paris'],
  ['change the city to Paris', 'taps', 'Paris'],
  ['type "Paris" into City', 'finds the focus there', 'Paris'],
  ['search for Paris', 'finds the focus there', 'Paris'],
  ['type "Paris"', 'finds the focus there', 'LondonParis'],
  ['type "Paris"', 'taps', 'LondonParis'],
  ['append "Paris" to City', 'taps', 'LondonParis'],
])('%s, by a model that %s, leaves %s', async (goal, how, left) => {
  const { phone, field, run } = await filledField();
  await run(scriptedModel(...(how === 'taps' ? [tap(phone, 'London')] : []), PARIS, DONE), [goal]);
  expect(field.value).toBe(left);
});

test('a model that says whether to replace is not overruled', async () => {
  const { field, run } = await filledField();
  await run(scriptedMini(PARIS, DONE), ['put "Paris" after what is in City']);
  expect(field.value).toBe('LondonParis');
});

test("a replay replaces too, and a version 1 episode's TYPE still adds at the cursor", async () => {
  const { driven, field, run } = await filledField();
  const { episode } = await run(scriptedModel(PARIS, DONE), ['type "Paris" into City']);
  const replay = async () => {
    field.value = 'London';
    await replayEpisode(driven, await readEpisode(episode), { ...QUICK, waitMs: 0 });
    return field.value;
  };
  expect(await replay()).toBe('Paris');
  const file = join(episode, 'episode.jsonl');
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace('"version":2', '"version":1').replace(',"replace":true', ''),
  );
  expect((await readEpisode(episode)).header.version).toBe(1);
  expect(await replay()).toBe('LondonParis');
});
