import type { Box } from '../../actions/action.js';
import type { Screen } from '../../screen/screen.js';
import { focusedField, isField } from '../fields.js';
import type { SecretGuard } from '../secret-guard.js';
import type { PageOptions } from './identity/page.js';

/** The phone at one moment. */
export interface Moment extends Omit<PageOptions, 'target'> {
  readonly screen: Screen;
  readonly guard: SecretGuard;
  readonly signal?: AbortSignal;
}

/** The bounds of the field that has the focus, in pixels. Undefined if the UI tree cannot tell. */
export async function focusOn({ screen, guard, signal }: Moment): Promise<Box | 'none' | undefined> {
  const nodes = await guard.treeOf(screen, signal);
  return nodes?.some(isField) ? (focusedField(nodes)?.bounds ?? 'none') : undefined;
}
