import { isTouch } from '../../actions/action.js';
import type { StoredStep } from '../../episode/schema.js';
import type { Screen } from '../../screen/screen.js';
import { describeGesture } from '../record/intent.js';
import { typesSecret, type SecretGuard } from '../secret-guard.js';

/** The names that `record` gives to what is typed into a password field. */
const PASSWORD = /\$\{PASSWORD(_\d+)?\}/;

const labelIn = (intent: string): string | undefined => /^(?:tap|long press) (".*")$/s.exec(intent)?.[1];

/** Whether `objectionTo` can tell, with no picture, that a step is aimed right. */
export function isCheckedByTree({ action, intent, field, box }: StoredStep): boolean {
  if (action.kind === 'TYPE') return typesSecret(action) && (!!field || PASSWORD.test(action.text));
  return isTouch(action) && !!box && labelIn(intent) !== undefined;
}

/** Why a recorded step may not be taken, for what its picture cannot show: the focus, or all if it has none. */
export async function objectionTo(
  { action, intent, field, box, screen: recorded }: StoredStep,
  screen: Screen,
  guard: SecretGuard,
  signal?: AbortSignal,
): Promise<string | undefined> {
  if (action.kind === 'TYPE' && typesSecret(action)) {
    const implied = !recorded && PASSWORD.test(action.text) ? { password: true } : undefined;
    return guard.objectionToTyping(screen, field ?? implied, signal);
  }
  const label = labelIn(intent);
  if (recorded || !box || !label || !isTouch(action)) return undefined;
  const nodes = (await guard.treeOf(screen, signal)) ?? [];
  const isThere = [true, false].some(
    (quotes) => describeGesture(action, nodes, screen, quotes).intent === intent,
  );
  return isThere ? undefined : `${label} is not where it was`;
}
