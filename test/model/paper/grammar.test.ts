import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { type Action, actionSchema, DIRECTIONS } from '../../../src/actions/action.js';
import { BARE_TYPES, fieldsOf, formatAnswer } from '../../../src/model/action-string.js';
import { pullBundle } from '../../../src/model/bundle/pull.js';
import { Engine, rowsTensor } from '../../../src/model/inference/engine.js';
import { Sequence } from '../../../src/model/inference/sequence.js';
import type { PaperLayout } from '../../../src/model/paper/compiler/plan.js';
import { writeAction } from '../../../src/model/paper/grammar.js';
import { MARKERS } from '../../../src/model/paper/prompt.js';
import { TokenWriter } from '../../../src/model/paper/writer.js';
import { readVocabulary } from '../../../src/model/vocabulary-file.js';
import { writePaper } from '../support/checkpoints.js';
import { useSharedCheckpoints } from '../support/observations.js';
import { relativeError } from '../support/parity.js';

const tiny = useSharedCheckpoints({ paper: writePaper });

async function openTiny() {
  const { folder } = await pullBundle(tiny.paper, 'fp32');
  const engine = new Engine(folder, { provider: 'cpu', threads: 1 });
  onTestFinished(() => engine.close());
  const [layout, vocabulary] = [engine.json<PaperLayout>('layout.json'), await readVocabulary(folder)];
  const start = () => {
    const sequence = new Sequence(engine, layout.decoder);
    const writer = new TokenWriter(sequence, engine, layout, vocabulary);
    writer.write(0);
    return { sequence, writer };
  };

  /** Decodes with logits that always favour the next token of `text`. */
  const meaning = async (text: string) => {
    const wanted = vocabulary.encode(text);
    const { sequence, writer } = start();
    const logitsOf = (ids: Iterable<number>) =>
      Float32Array.from(ids, (id) => Number(id === wanted[sequence.length - 1]));
    const asked = vi.spyOn(writer, 'logitsOf').mockImplementation(async (ids) => logitsOf(ids));
    vi.spyOn(engine, 'compute').mockImplementation(async () => ({
      logits: logitsOf(Array(layout.head.shape[0]).keys()),
    }));
    return { action: await writeAction(writer), choices: asked.mock.calls.length };
  };
  return { engine, layout, start, meaning };
}

const answerOf = (action: Action) => formatAnswer(fieldsOf(action)!) + MARKERS.end;

test('a model can write every action, in the tokens that it was taught', async () => {
  const { meaning } = await openTiny();
  const actions: Action[] = [
    ...BARE_TYPES.values(),
    ...DIRECTIONS.map((direction) => ({ kind: 'SCROLL', direction }) as const),
    ...[
      [0, 1],
      [1, 0],
      [0.5, 0.8],
      [0.0001, 0.9999],
      [0.25, 0.511],
    ].map(([x, y]) => ({ kind: 'CLICK', x, y }) as const),
    ...['maps', 'Zoë in 東京 2', 'really?'].map((text) => ({ kind: 'TYPE', text }) as const),
  ];
  for (const action of actions) expect((await meaning(answerOf(action))).action).toMatchObject(action);
});

test('fixed text costs no choices', async () => {
  const { meaning } = await openTiny();
  expect((await meaning(answerOf({ kind: 'PRESS', key: 'home' }))).choices).toBe(2);
  // The type, then for each number its whole part and four digits.
  expect((await meaning(answerOf({ kind: 'CLICK', x: 0.1234, y: 0.5678 }))).choices).toBe(11);
});

test('text that never ends is an error, not a gesture', async () => {
  const { meaning } = await openTiny();
  await expect(meaning(answerOf({ kind: 'TYPE', text: 'z'.repeat(300) }))).rejects.toMatchObject({
    code: 'model/unreadable-reply',
  });
});

test('whatever a model chooses is a valid action', async () => {
  const property = fc.asyncProperty(fc.infiniteStream(fc.nat()), async (picks) => {
    const writer = {
      choose: async (texts) => picks.next().value % texts.length,
      writeUntilQuote: async () => 'text',
    };
    expect(actionSchema.safeParse(await writeAction(writer)).success).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the graph for free text gives the same logits as the rows of the head', async () => {
  const { engine, layout, start } = await openTiny();
  const { sequence, writer } = start();
  const state = await sequence.state();
  const { logits } = await engine.compute('head', { state: rowsTensor(state, state.length) }, ['logits']);
  expect(relativeError(logits, await writer.logitsOf([...Array(layout.head.shape[0]).keys()]))).toBeLessThan(
    1e-5,
  );
});
