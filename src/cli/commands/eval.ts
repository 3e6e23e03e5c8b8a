import { constants } from 'node:fs';
import { access } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeFault } from '../../errors.js';
import { replaceFile } from '../../files.js';
import type { PicturedMiss } from '../../report/score-page.js';
import { missText, scoreText } from '../../report/score-text.js';
import { defineCommand } from '../command.js';
import { modelFlags, reportFile } from '../flags.js';
import { ablationFlags, dataFlags, dataPositional, ruleFlag, settingsOf } from './eval-flags.js';

/** The terminal and the page show this many misses. `--json` has them all. */
const MAX_MISSES_SHOWN = 200;

export const evalCommand = defineCommand({
  usage: 'eval <data..>',
  summary: "Score a model on a benchmark's files, tap targets or episodes",
  examples: [
    ['$0 eval targets.jsonl --html misses.html', 'Score tap targets and see the misses'],
    ['$0 eval aitw --split test --shard 1/4 --resume 1.jsonl', 'A quarter of a test split, resumable'],
  ],
  flags: (parser) =>
    parser.positional('data', dataPositional).options({
      ...modelFlags,
      ...ablationFlags,
      ...dataFlags,
      rule: ruleFlag,
      resume: {
        type: 'string',
        requiresArg: true,
        describe: 'Keep results in this file, and carry on from it',
      },
      html: {
        type: 'string',
        requiresArg: true,
        describe: 'Write a page of the score and the misses',
        coerce: reportFile('--html', '.html'),
      },
    }),

  async run(args, { output, signal }) {
    const { openData } = await import('../../eval/data.js');
    const { evaluate } = await import('../../eval/evaluate.js');
    const { openModel } = await import('../../model/open.js');
    const { scorePage } = await import('../../report/score-page.js');
    const { pictureOf } = await import('../../report/screen-figure.js');
    const { html } = args;
    const settings = settingsOf(args);

    // Hours of scoring must not end in a page that cannot be written.
    if (html)
      await access(dirname(html), constants.W_OK).catch((cause) => Promise.reject(writeFault(html, cause)));
    const data = await openData(args.data, 'scoring', { ...args, signal });
    const model = await openModel({ ...args, settings, onProgress: output.progress, signal });

    const pictured: PicturedMiss[] = [];
    let missed = 0;
    const summary = await evaluate(data, model, {
      rule: args.rule,
      resume: args.resume,
      settings,
      signal,
      onProgress: output.progress,
      async onResult(result, step) {
        output.data(result);
        if (result.hit || ++missed > MAX_MISSES_SHOWN) return;
        output.text(missText(result));
        if (html) pictured.push({ ...result, picture: await pictureOf((await step.load()).screen) });
      },
    }).finally(() => model.close());

    if (missed > MAX_MISSES_SHOWN)
      output.text(`${missed - MAX_MISSES_SHOWN} more misses; --json lists them all.`);
    output.result(`${missed > 0 ? '\n' : ''}${scoreText(summary)}`, { type: 'summary', ...summary });
    if (!html) return;
    await replaceFile(html, scorePage(summary, pictured));
    output.note(`Wrote ${html}`);
  },
});
