import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldsOf, formatAnswer, formatFields, parseActionString } from '../../../src/model/action-string.js';
import { encodeQuestion, FIXED_TEXT, MARKERS, questionOf } from '../../../src/model/paper/prompt.js';
import { readVocabulary } from '../../../src/model/vocabulary-file.js';
import { lacksRealData, REAL_DATA } from '../../support/needs.js';
import { tempFolder } from '../../support/temp.js';
import { paperTokenizer, writeJson } from '../support/checkpoints.js';

/** The authors' turns in ChatML, up to the answer, with one token where their template puts many. */
function chatOf(messages: { role: string; content: string }[]) {
  const turns = [{ role: 'system', content: 'You are a helpful assistant.' }, ...messages.slice(0, -1)];
  return `${turns.map(({ role, content }) => `<|im_start|>${role}\n${content}<|im_end|>\n`).join('')}<|im_start|>assistant\n`
    .replace('<image>', '<|vision_start|><|image_pad|><|vision_end|>')
    .replace('<detection_image>', '<|vision_start|><|detection_image_pad|><|vision_end|>');
}

test.skipIf(lacksRealData())("all 58 of the authors' prompts and answers are ours, to the character", () => {
  const steps = JSON.parse(readFileSync(join(REAL_DATA, 'aitw/steps.json'), 'utf8'));
  expect(steps).toHaveLength(58);
  for (const { messages } of steps) {
    const [, past, goal] = /Previous Actions: (.*)\nGoal: (.*)\nPredict/s.exec(messages[0].content)!;
    const history = past
      .split('\n')
      .filter(Boolean)
      .map((line) => ({ action: parseActionString(line)!, changed: true }));
    const { beforeImage, afterImage, beforeThoughts, afterThoughts, beforeFeatures, afterFeatures } =
      FIXED_TEXT;
    const slow = [MARKERS.bop, MARKERS.ctrl, beforeFeatures, MARKERS.feature, afterFeatures];
    const ours = [
      ...[beforeImage, MARKERS.image, afterImage, questionOf(goal, history)],
      ...[beforeThoughts, MARKERS.latent.repeat(8), afterThoughts, ...(messages.length > 4 ? slow : [])],
    ];
    expect(ours.join('')).toBe(chatOf(messages));

    const answer = messages.at(-1).content;
    expect(formatAnswer(fieldsOf(parseActionString(answer)!)!)).toBe(answer);
  }
});

test('points are [y, x], and a finger that moves up scrolls down', () => {
  const fields = (from: string, to: string) =>
    `"action_type": "DUAL_POINT", "touch_point": "[${from}]", "lift_point": "[${to}]", "typed_text": ""`;
  expect(parseActionString(fields('0.25, 1.0', '0.25, 1.0'))).toEqual({ kind: 'CLICK', x: 1, y: 0.25 });
  expect(parseActionString(fields('0.8, 0.5', '0.2, 0.5'))).toMatchObject({
    kind: 'SCROLL',
    direction: 'down',
  });
  expect(parseActionString(fields('0.5, 0.2', '0.5, 0.8'))).toMatchObject({
    kind: 'SCROLL',
    direction: 'left',
  });
  for (const bad of [
    fields('-1.0, -1.0', '-1.0, -1.0'),
    fields('0.1.2, 0.5', '0.1, 0.5'),
    fields('0.1, 0.1', '0.1, 0.1').replace('DUAL', 'TRIPLE'),
    '',
  ]) {
    expect(parseActionString(bad)).toBeUndefined();
  }
});

test('any tap or text survives being printed and read', () => {
  const place = fc.integer({ min: 0, max: 10_000 }).map((count) => count / 10_000);
  const text = fc.string({ unit: 'binary' }).map((any) => any.replace(/["'\\]/g, ''));
  const actions = fc.oneof(
    fc.record({ kind: fc.constant('CLICK' as const), x: place, y: place }),
    fc.record({ kind: fc.constant('TYPE' as const), text }),
  );
  const property = fc.property(actions, (action) => {
    expect(parseActionString(formatFields(fieldsOf(action)!))).toEqual(action);
  });
  fc.assert(property, { seed: 1 });
});

test('a goal or typed text that spells a marker stays text', async () => {
  const vocabulary = await readVocabulary(writeJson(tempFolder(), { 'tokenizer.json': paperTokenizer() }));
  const text = Object.values(MARKERS).join(' ');
  const history = [{ action: { kind: 'TYPE', text }, changed: true }] as const;
  const ids = encodeQuestion(vocabulary, text, history);
  expect(ids.every(vocabulary.isText)).toBe(true);
  expect(vocabulary.decode(ids)).toBe(questionOf(text, history));
});
