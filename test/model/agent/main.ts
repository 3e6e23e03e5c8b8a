import { parseArgs } from 'node:util';
import { z } from 'zod';
import { openModel } from '../../../src/model/open.js';
import { runSet, SETS, tallyByKind } from './run.js';

// npx tsx test/model/agent/main.ts [--only web|plain|home|phone] [--kind K] [--model M] [--every N] [--threads N] [--misses]

const text = { type: 'string' } as const;
const count = z.coerce.number().int().min(1).default(1);
const { values } = parseArgs({
  options: { only: text, kind: text, model: text, every: text, threads: text, misses: { type: 'boolean' } },
});
const { only, every, threads } = z
  .object({ only: z.enum(SETS).optional(), every: count, threads: count })
  .parse(values);

const model = await openModel({ model: values.model ?? 'ishift-mini', provider: 'cpu', threads });
try {
  for (const set of only ? [only] : SETS) {
    const startedAt = performance.now();
    const results = await runSet(set, model, {
      every,
      kind: values.kind,
      onMiss: values.misses ? console.log : undefined,
    });
    console.log(`${set}, in ${Math.round((performance.now() - startedAt) / 1000)} s`);
    console.table(tallyByKind(results));
  }
} finally {
  await model.close();
}
