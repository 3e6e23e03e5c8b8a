import { createRequire } from 'node:module';
import yargs from 'yargs';
import { IshiftError } from '../errors.js';
import type { Command, Job } from './command.js';

interface Internals {
  getInternalMethods(): { getUsageInstance(): { cacheHelpMessage: () => void } };
}

/** No real argument can hold this character, so it marks those that yargs must not interpret. */
const LITERAL = '\0';

/** yargs drops what follows `--` from a command's arguments, and takes a last word "help" for the flag. */
function markLiterals(argv: readonly string[]): string[] {
  const dashes = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const before = argv.slice(0, dashes).map((arg, at) => (arg === 'help' && at > 1 ? LITERAL + arg : arg));
  return [...before, ...argv.slice(dashes + 1).map((arg) => LITERAL + arg)];
}

function unmark(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unmark);
  return typeof value === 'string' ? value.replace(LITERAL, '') : value;
}

function unmarkAll(args: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(args)) args[name] = unmark(value);
}

/** yargs turns a repeated flag into a list, whatever its type. */
function refuseRepeats(args: Record<string, unknown>, declared: unknown): true {
  const { key, array, alias } = declared as { key: object; array: string[]; alias: Record<string, string[]> };
  const lists = array.flatMap((name) => [name, ...(alias[name] ?? [])]);
  const repeated = Object.keys(key).find((name) => Array.isArray(args[name]) && !lists.includes(name));
  if (repeated) throw new Error(`--${repeated} was given more than once.`);
  return true;
}

export function wantsJson(argv: readonly string[]): boolean {
  return markLiterals(argv).some((arg) => arg === '--json' || arg === '--json=true');
}

/** The job that the arguments ask for, or nothing if they asked for help, which has been printed. */
export async function parseArguments(
  argv: readonly string[],
  commands: readonly Command[],
): Promise<Job | undefined> {
  const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
  const parser = yargs(argv.length > 0 ? markLiterals(argv) : ['--help'])
    .scriptName('ishift')
    .usage('Drive an Android phone from plain words, with a model on your own computer.\n\n$0 <command>')
    .example('$0 run "open maps" --device virtual', 'Try it with no phone')
    .locale('en')
    .parserConfiguration({
      'parse-numbers': false,
      'parse-positional-numbers': false,
      'greedy-arrays': false,
      'dot-notation': false,
    })
    .option('json', { type: 'boolean', describe: 'Print JSON Lines and nothing else' })
    .middleware(unmarkAll, true)
    .check(refuseRepeats)
    .version(version)
    .alias('help', 'h')
    .demandCommand(1, 'A command is needed.')
    .recommendCommands()
    .strict()
    .wrap(Math.min(110, process.stdout.columns || 110))
    .exitProcess(false)
    .fail((message: string | null, error: Error | undefined) => {
      if (error instanceof IshiftError) throw error;
      const guessed = message?.startsWith('Did you mean') ? 'There is no such command. ' : '';
      throw new IshiftError(
        'usage/bad-arguments',
        guessed + (message ?? error?.message),
        'Add --help to see the commands, their flags and examples.',
      );
    });

  // yargs lays out the help after each parse, in case it is asked for later. That takes longer than the parse.
  (parser as unknown as Internals).getInternalMethods().getUsageInstance().cacheHelpMessage = () => undefined;

  let job: Job | undefined;
  for (const command of commands) command(parser, (chosen) => (job = chosen));
  await parser.parseAsync();
  return job;
}
