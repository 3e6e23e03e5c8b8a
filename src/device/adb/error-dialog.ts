import { IshiftError } from '../../errors.js';
import { describeCrash, SYSTEM_PROCESS } from '../crashes.js';
import type { Obstacle } from '../device.js';
import type { UiNode } from '../ui-tree.js';
import type { ErrorDialog } from './parse/windows.js';
import type { PhoneShell } from './shell.js';

/** "Wait", or after a crash "Close app". Their ids are the same in every language. */
const BUTTONS = ['android:id/aerr_wait', 'android:id/aerr_close'];

/** Closes a dialog about the system. One about an app stays, and fails the run. */
export async function answerErrorDialog(
  shell: PhoneShell,
  { process, hasCrashed }: ErrorDialog,
  readTree: () => Promise<UiNode[] | undefined>,
  signal?: AbortSignal,
): Promise<Obstacle> {
  const trouble = describeCrash(process, hasCrashed);
  if (!SYSTEM_PROCESS.test(process)) return { cleared: false, description: `${trouble}.` };

  const nodes = (await readTree()) ?? [];
  const [button] = BUTTONS.flatMap((id) => nodes.filter((node) => node.id === id));
  if (!button) {
    throw new IshiftError(
      'device/system-dialog',
      `A dialog on ${shell.serial} says that ${trouble}, and it could not be closed.`,
      'Close it, or restart the phone. Give an emulator more cores and memory.',
    );
  }
  const [left, top, right, bottom] = button.bounds;
  await shell.send(`input tap ${(left + right) >> 1} ${(top + bottom) >> 1}`, signal);
  return { cleared: true, description: `Closed the dialog that said ${trouble}.` };
}
