import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openData } from '../../src/eval/data.js';
import { exportExamples } from '../../src/eval/examples.js';
import { paperExampleMaker } from '../../src/model/paper/examples.js';
import { encodeText, tokensOf } from '../../src/model/paper/prompt.js';
import { vocabularyOf } from '../../src/model/tokenizer.js';
import { paperTokenizer } from '../model/support/checkpoints.js';
import { tempFolder } from '../support/temp.js';
import { folderOf, PNG } from './fixtures.js';

const vocabulary = vocabularyOf(paperTokenizer());
const maker = paperExampleMaker(vocabulary, tokensOf(vocabulary, 'tiny'));

const aitzStep = (step_id: number, changes: object = {}) => ({
  episode_id: '1',
  step_id,
  instruction: 'go',
  image_path: 'general/1/a.png',
  ui_positions: '[]',
  result_action_type: 4,
  result_action_text: '',
  result_touch_yx: '[0.5, 0.5]',
  result_lift_yx: '[0.5, 0.5]',
  coat_action_think: 'It is there.',
  ...changes,
});

async function write(steps: object[], out: string) {
  return exportExamples(
    await openData([folderOf({ '1.json': steps, 'a.png': PNG })], 'training'),
    maker,
    out,
  );
}

test('examples carry the thought and the path, and steps that cannot be expressed are counted', async () => {
  const out = tempFolder();
  const steps = [
    aitzStep(0),
    aitzStep(1, { instruction: 'long '.repeat(500) }),
    aitzStep(2, { result_action_type: 10 }),
  ];
  expect(await write(steps, out)).toEqual({ screens: 2, steps: 2, skipped: 1 });
  const lines = readFileSync(join(out, 'examples.jsonl'), 'utf8').trim().split('\n');
  expect(lines.slice(1).map((line) => JSON.parse(line).steps)).toMatchObject([
    [{ path: 'slow', thought: encodeText(vocabulary, 'It is there.') }],
    [{ path: 'fast' }],
  ]);
});

test('a missing screenshot is named, and leaves no examples that look whole', async () => {
  const out = tempFolder();
  await expect(write([aitzStep(0), aitzStep(1, { image_path: 'gone.png' })], out)).rejects.toThrow(
    'gone.png',
  );
  expect(existsSync(join(out, 'examples.jsonl'))).toBe(false);
});
