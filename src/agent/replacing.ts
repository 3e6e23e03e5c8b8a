import { isTouch, type Action } from '../actions/action.js';
import type { Observation } from '../model/model.js';

/** What is left of a goal that only types, once its text is taken out. */
const BARE = /^\W*(?:please\s+)?(?:type|enter|write|input)\W*$/i;
const ADDS = /^(?:please\s+)?(?:append|prepend|insert)\b|\bat the (?:end|start|cursor)\b/i;
const NAMES_FIELD = /\b(?:into|in|search)\b/i;

/**
 * A model that cannot say `replace` types as if a field were empty. So its text takes the place of what the field
 * holds, if the goal has just tapped that field, or names one that had the focus already.
 */
export function withReplace(action: Action, { goal, history }: Omit<Observation, 'screen'>): Action {
  if (action.kind !== 'TYPE' || !/^[^\r\n\t]/.test(action.text)) return action;
  // The first word is the verb, which may hold the text by chance.
  const at = goal.indexOf(action.text, goal.search(/\s/));
  const rest = at < 0 ? goal : `${goal.slice(0, at)} ${goal.slice(at + action.text.length)}`;
  if (BARE.test(rest) || ADDS.test(rest)) return action;
  const last = history.findLast((past) => past.action.kind !== 'WAIT')?.action;
  const replace = last ? isTouch(last) : at >= 0 && NAMES_FIELD.test(rest);
  return replace ? { ...action, replace } : action;
}
