import { parseArgs } from 'node:util';
import { asFault } from '../../errors.js';
import type { SuitePaths } from '../../report/suite-files.js';

/** Puts an error in the reports and throws it again. A report that cannot be written must not hide it. */
export async function failReports(paths: SuitePaths, error: unknown): Promise<never> {
  if (!paths.junit && !paths.html) throw error;
  const { SuiteFiles } = await import('../../report/suite-files.js');
  await SuiteFiles.writeFailure(paths, asFault(error)).catch(() => undefined);
  throw error;
}

/** The reports that a refused `ishift test` command line names. */
export function reportsNamedIn(argv: readonly string[]): SuitePaths {
  if (argv.find((arg) => !arg.startsWith('-')) !== 'test') return {};
  const options = { junit: { type: 'string' }, html: { type: 'string' } } as const;
  const { junit, html } = parseArgs({ args: [...argv], options, strict: false }).values;
  const ifEndsIn = (path: unknown, ending: string) =>
    typeof path === 'string' && path.toLowerCase().endsWith(ending) ? path : undefined;
  return { junit: ifEndsIn(junit, '.xml'), html: ifEndsIn(html, '.html') };
}
