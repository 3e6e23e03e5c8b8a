import { resolve } from 'node:path';
import { replaceFile } from '../../files.js';
import { defineCommand } from '../command.js';
import { reportFile } from '../flags.js';
import { episodeArgument } from '../run-flags.js';

export const report = defineCommand({
  usage: 'report <episode>',
  summary: 'Write an episode as one HTML file',
  examples: [
    ['$0 report last', 'See what the last run or replay did'],
    ['$0 report flows/sign-in --out sign-in.html', 'Choose the file'],
  ],
  flags: (parser) =>
    parser.positional('episode', episodeArgument).option('out', {
      type: 'string',
      requiresArg: true,
      default: 'ishift-report.html',
      describe: 'The file to write',
      coerce: reportFile('--out', '.html'),
    }),
  async run(args, { output }) {
    const { readEpisode } = await import('../../episode/read.js');
    const { locateEpisode } = await import('../../episode/store.js');
    const { episodePage } = await import('../../report/episode-page.js');
    const { prepareFor } = await import('../../report/page.js');
    const { EpisodePictures } = await import('../../report/pictured-episode.js');
    const episode = await readEpisode(await locateEpisode(args.episode));
    const file = resolve(args.out);
    await prepareFor(file);
    const pictures = new EpisodePictures(output.warn);
    await replaceFile(file, episodePage(await pictures.of(episode).finally(() => pictures.close())));
    output.result(file, { type: 'report', file, episode: episode.folder });
  },
});
