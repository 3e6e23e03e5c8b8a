import { parseUiTree, parseWindows, type UiNode, type UiWindow } from '../ui-tree.js';
import type { PhoneShell } from './shell.js';

const FILE = '/data/local/tmp/ishift-ui.xml';

/** `uiautomator` exits 0 when it fails and leaves any older dump in place, so that is removed first. */
const dump = (flags = ''): string =>
  `rm -f ${FILE}; uiautomator dump ${flags}${FILE}; cat ${FILE}; rm -f ${FILE}`;

/** The active window's views, or undefined where they cannot be read. */
export async function dumpUi(shell: PhoneShell, signal?: AbortSignal): Promise<UiNode[] | undefined> {
  return parseUiTree(await shell.query(dump(), signal));
}

/** Every window. An older Android ignores the flag, and gives the active one. */
export async function dumpWindows(shell: PhoneShell, signal?: AbortSignal): Promise<UiWindow[] | undefined> {
  const output = await shell.query(dump('--windows '), signal);
  // If Android lists no windows, the command reports success and writes nothing.
  return (
    parseWindows(output) ??
    (output.includes('dumped to') ? parseWindows(await shell.query(dump(), signal)) : undefined)
  );
}
