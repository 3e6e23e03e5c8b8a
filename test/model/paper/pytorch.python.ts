import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pullBundle } from '../../../src/model/bundle/pull.js';
import { exampleMakerFor } from '../../../src/model/example-maker.js';
import { writeExamples } from '../../../src/model/examples.js';
import { openModel } from '../../../src/model/open.js';
import { tempFolder } from '../../support/temp.js';
import { writePaper, writeTinyDino } from '../support/checkpoints.js';
import { observationOf, useEmptyCache } from '../support/observations.js';
import { expectAgreement, runPython, traceBundle, tracePyTorch } from '../support/parity.js';

useEmptyCache();

/** Saves a checkpoint as the authors' training does: the whole state dict, tied head and all, in two pickles. */
const RESAVE = `
import sys, torch
from pathlib import Path
from ishift.paper.model import Paper
for folder, dtype in zip(map(Path, sys.argv[1:]), (torch.float32, torch.float16, torch.bfloat16)):
    tensors = list(Paper.load(folder, dtype).state_dict().items())
    for shard in (1, 2):
        torch.save(dict(tensors[shard - 1 :: 2]), folder / f"pytorch_model-0000{shard}-of-00002.bin")
`;

test("PyTorch's own files, in shards and in each float type, give the same decision as safetensors", async () => {
  const original = writePaper(tempFolder());
  const copies = [tempFolder(), tempFolder(), tempFolder()];
  for (const copy of copies) cpSync(original, copy, { recursive: true });
  await runPython(['-c', RESAVE, ...copies]);
  const trace = async (checkpoint: string) =>
    (await traceBundle({ checkpoint, settings: { path: 'slow' }, observations: [observationOf()] }))[0];
  const expected = await trace(original);
  for (const copy of copies) {
    rmSync(join(copy, 'model.safetensors'));
    expectAgreement(await trace(copy), expected, 1e-4);
  }
});

test('a plain Qwen2-VL and a DINOv2 become a checkpoint that compiles, with nothing left open', async () => {
  const checkpoint = tempFolder();
  const bases = [
    '--backbone',
    writePaper(tempFolder(), { plain: true }),
    '--encoder',
    writeTinyDino(tempFolder()),
  ];
  await runPython(['-m', 'ishift.paper.create', ...bases, '--projector', 'paper', '--out', checkpoint]);
  expect(readdirSync(checkpoint)).toEqual([
    'config.json',
    'ishift.json',
    'model.safetensors',
    'tokenizer.json',
  ]);
  expect(await pullBundle(checkpoint, 'fp32')).toMatchObject({ settings: { projector: 'paper' }, open: [] });
  const created = { checkpoint, settings: { path: 'slow' as const }, observations: [observationOf()] };
  const ours = await traceBundle(created);
  expectAgreement(ours[0], (await tracePyTorch([created], [ours]))[0][0]);
});

/** Tunes with LoRA in one process. Prints the loss before, after, and from the checkpoint that it saved. */
const TUNE = `
import json, sys, torch
from pathlib import Path
from ishift.examples import Examples
from ishift.paper.model import Paper
from ishift.paper.training_module import PaperTrainingModule
from ishift.training_module import Thinking
source, examples, out = map(Path, sys.argv[1:])
torch.manual_seed(0)
module = PaperTrainingModule(Paper.load(source, latents=2))
module.unfreeze("finetune", "lora")
batch, thinking = Examples(examples, module)[0], Thinking(2)
optimiser = torch.optim.Adam([weight for weight in module.parameters() if weight.requires_grad], lr=5e-3)
losses = []
for _ in range(80):
    loss, _ = module(batch, thinking)
    optimiser.zero_grad(), loss.backward(), optimiser.step()
    losses.append(loss.item())
after = module(batch, thinking)[0].item()
module.save(out)
print(json.dumps([losses[0], after, PaperTrainingModule(Paper.load(out))(batch, thinking)[0].item()]))
`;

test('what LoRA learns, the path included, survives being merged, saved and compiled', async () => {
  const [source, examples, out] = [writePaper(tempFolder()), tempFolder(), tempFolder()];
  const { screen } = observationOf();
  const steps = [
    { goal: 'open maps', history: [], action: { kind: 'CLICK', x: 0.25, y: 0.7 } },
    { goal: 'zzzzzzzzzzzz', history: [], action: { kind: 'PRESS', key: 'home' } },
  ] as const;
  await writeExamples(examples, await exampleMakerFor(source), [{ screen, steps }]);
  const [before, after, saved] = JSON.parse(await runPython(['-c', TUNE, source, examples, out]));
  expect(after).toBeLessThan(before * 0.75);
  expect(saved).toBeCloseTo(after, 3);

  const model = await openModel({ model: out, provider: 'cpu', precision: 'fp32' });
  const predictions = await Promise.all(steps.map((step) => model.predict({ ...step, screen }))).finally(() =>
    model.close(),
  );
  expect(predictions).toMatchObject([
    { path: 'slow', action: steps[0].action },
    { path: 'fast', action: steps[1].action },
  ]);
});
