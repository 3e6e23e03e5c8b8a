import { execFile, type ExecFileOptions } from 'node:child_process';
import { promisify } from 'node:util';

const PRINT_PEAK =
  "data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))";

/** Linux starts a child's peak at its parent's size, so a small shell stands between them. */
const THROUGH_A_SHELL = ['-c', '"$@"; exit', 'sh'];

/** Runs Node, and gives the lines that it printed and its most resident memory, threads included. */
export async function runForPeakMemory(
  args: readonly string[],
  options: Pick<ExecFileOptions, 'cwd' | 'env'> = {},
): Promise<{ lines: string[]; peakMB: number }> {
  const command = [...THROUGH_A_SHELL, process.execPath, '--import', PRINT_PEAK, ...args];
  const { stdout } = await promisify(execFile)('sh', command, { ...options, maxBuffer: Infinity });
  const lines = stdout.trim().split('\n');
  const kibibytes = Number(lines.pop());
  return { lines, peakMB: Math.round((kibibytes * 1024) / 1e6) };
}
