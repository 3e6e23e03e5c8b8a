import type { Setting, Spec } from './spec.js';
import type { Move } from './web-task.js';

// The ways round an app, for scripted solutions and first screens.

/** From any top page to the page with that title. */
export function routeTo({ navigation, account, settingsTitle }: Spec, title: string): string[] {
  if (navigation === 'tabs') return title === settingsTitle ? [account.title, title] : [title];
  return [navigation === 'drawer' ? 'Menu' : 'More options', title];
}

/** Each setting of a kind, with the taps that lead to its page. */
export function settingsOf<Kind extends Setting['kind']>(spec: Spec, kind: Kind) {
  return Object.entries(spec.settings).flatMap(([group, settings]) =>
    settings
      .filter((setting): setting is Extract<Setting, { kind: Kind }> => setting.kind === kind)
      .map((setting) => ({ ...setting, group, route: [...routeTo(spec, spec.settingsTitle), group] })),
  );
}

export const routeToEdit = ({ list }: Spec, name: string): string[] =>
  list.remove[1] === 'menu' ? [name, 'More options', 'Edit'] : [name, 'Edit'];

export const typing = (id: string, text: string): Move[] => [id, { kind: 'TYPE', text, replace: true }];
