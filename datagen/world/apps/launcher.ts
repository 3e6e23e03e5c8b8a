import { keyOf } from '../../../src/model/mini/words.js';
import type { Launcher } from '../phone.js';
import type { Page, Widget } from '../widgets.js';
import type { App } from './app.js';
import type { Builder } from './builder.js';

/** Apps that people know by their icon alone, as in a dock. */
const FAMILIAR: Record<string, string> = {
  phone: 'call',
  messages: 'chat',
  camera: 'photo_camera',
  settings: 'settings',
};

export interface Home extends Launcher {
  /** The tiles that open the app that it was built round. */
  readonly tiles: Widget[];
}

/** Home pages, a dock, folders and perhaps a drawer. `app` is on it unless it is left out. */
export function makeLauncher(builder: Builder, app: App, isInstalled = true): Home {
  const { random, knowledge, texts } = builder;
  const iconFor = (name: string): string | undefined =>
    FAMILIAR[keyOf(name)] ??
    knowledge.conceptOf(
      `logo_${name
        .toLowerCase()
        .replace(/^google /, '')
        .replace(' ', '_')}`,
    )?.id;
  const tiles: Widget[] = [];
  const tile = (label: string): Widget => {
    const icon = iconFor(label) ?? random.pick(['logo_other', 'other', random.pick(knowledge.concepts).id]);
    const widget: Widget = {
      look: 'tile',
      label,
      icon: icon === 'avatar' ? 'other' : icon,
      builds: () => builder.page(random.pick([label, undefined]), builder.filler(1, 6), { up: undefined }),
    };
    if (label === app.name) tiles.push(Object.assign(widget, { opens: app.first }));
    return widget;
  };
  const rivals = new Set([app.name, ...(app.kind?.names ?? [])].map(keyOf));
  const names = builder.times(10, 45, () =>
    random.chance(0.5) ? texts.of('apps') : random.pick(random.pick(knowledge.apps).names),
  );
  const others = [...new Set(['Settings', ...names])].filter((name) => !rivals.has(keyOf(name)));
  const all = random.shuffled([...others, ...(isInstalled ? [app.name] : [])]);
  const columns = random.pick([4, 4, 5]);
  const hasDrawer = random.chance(0.75);
  const docked = builder
    .some(['Phone', 'Messages', 'Chrome', 'Camera', 'Gmail', 'Play Store', 'Photos'], 4, 5)
    .filter((name) => (name === app.name ? isInstalled : !rivals.has(keyOf(name))));
  const hasDockLabels = random.chance(0.25);
  const foot = docked
    .map(tile)
    .map((each) => Object.assign(each, { label: hasDockLabels ? each.label : '' }));
  const loose = hasDrawer ? all.slice(0, random.integer(2, 22)) : [...all];
  const pages: Page[] = [];
  while (loose.length > 0) {
    const shown = loose.splice(0, random.integer(3, 4 * columns - 1)).map(tile);
    if (loose.length > 0 && random.chance(0.4)) {
      const label = texts.of('folders');
      const opens = builder.page(label, builder.inRows(loose.splice(0, random.integer(2, 6)).map(tile), 3), {
        frame: 'folder',
      });
      shown.splice(random.integer(0, shown.length), 0, {
        look: 'tile',
        label,
        icon: random.pick(['apps', 'other']),
        opens,
      });
    }
    const date = pages.length === 0 && random.chance(0.6) ? texts.date() : undefined;
    pages.push(builder.page(date, builder.inRows(shown, columns), { frame: 'home', foot }));
  }
  const search: Widget = {
    look: 'field',
    label: random.pick(['Search apps', 'Search', 'Search your phone and more']),
    icon: 'search',
  };
  const drawer = hasDrawer
    ? builder.page(undefined, builder.inRows(all.toSorted().map(tile), columns), { frame: 'apps', search })
    : undefined;
  return { pages, drawer, tiles };
}
