import { IshiftError } from '../../errors.js';
import type { PhoneShell } from './shell.js';

/**
 * The flag that names the user in front. With a work profile or Samsung's Secure Folder, a package command
 * that names no user can be refused, and older package managers do not know `--user current`.
 */
export async function userFlag(shell: PhoneShell, signal?: AbortSignal): Promise<string> {
  const reply = await shell.query('am get-current-user 2>&1', signal);
  const user = /^\d+(?=\s*$)/m.exec(reply)?.[0];
  if (user) return `--user ${user}`;
  throw new IshiftError(
    'device/cannot-list-apps',
    `${shell.serial} did not say who its user is: ${reply.trim().split('\n')[0]}`,
    'Wait for the phone to finish booting. It needs Android 7 or later.',
  );
}
