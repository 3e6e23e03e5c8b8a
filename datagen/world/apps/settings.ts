import type { Setting } from '../knowledge.js';
import type { Block, Page, Widget } from '../widgets.js';
import type { Builder } from './builder.js';
import { select } from './choices.js';

interface Manner {
  readonly hasIcons: boolean;
  readonly summaries: number;
  readonly toggle: 'switch' | 'check';
  /** The share of a page's rows that this app has. */
  readonly share: number;
}

function rowOf(builder: Builder, setting: Setting, manner: Manner): Widget {
  const { random } = builder;
  const label = random.chance(0.4) ? setting.labels[0]! : random.pick(setting.labels);
  if (setting.options) return Object.assign(select(builder, label, setting.options), { setting });
  if (setting.type === 'slider')
    return { look: 'slider', label, place: random.integer(0, 100) / 100, setting };
  const icon = manner.hasIcons ? (builder.iconOf(setting) ?? 'other') : undefined;
  const row = {
    label,
    icon,
    setting,
    summary: random.chance(manner.summaries) ? random.pick(setting.summary ?? []) : undefined,
  };
  if (setting.type === 'switch') return { ...row, look: manner.toggle, on: random.chance(0.5) };
  const control = setting.asks && { ...setting, asks: setting.asks };
  if (!setting.rows) return { ...row, look: 'row', control, builds: () => builder.plain(label) };
  const rows = rowsOf(builder, setting.rows, { ...manner, hasIcons: random.chance(0.15) });
  // Many apps sum a page up by naming some of its rows.
  if (row.summary && random.chance(0.4))
    row.summary = builder
      .some(rows, 2, 3)
      .map((each) => each.label)
      .join(', ');
  return { ...row, look: 'row', control, opens: builder.page(label, rows) };
}

function rowsOf(builder: Builder, settings: readonly Setting[], manner: Manner): Widget[] {
  const { random } = builder;
  const kept = settings.filter((_, at) => at === 0 || random.chance(manner.share));
  const rows = (random.chance(0.3) ? random.shuffled(kept) : kept).map((setting) =>
    rowOf(builder, setting, manner),
  );
  return rows.filter((row, at) => rows.findIndex(({ label }) => label === row.label) === at);
}

/** A page for each group, or one long page with a heading for each. */
export function settingsPage(builder: Builder, groups: readonly Setting[], isSystem = false): Page {
  const { random } = builder;
  const manner = {
    hasIcons: random.chance(isSystem ? 0.9 : 0.5),
    summaries: random.pick([0, 0.5, 1, 1]),
    toggle: random.chance(0.85) ? 'switch' : 'check',
    share: random.between(0.45, 1),
  } as const;
  if (isSystem)
    return builder.page('Settings', rowsOf(builder, groups, { ...manner, share: 0.85 }), { up: undefined });
  const [flat, hasHeadings] = [random.pick([0, 0, 0, 0.4, 1]), random.chance(0.7)];
  const body = groups.flatMap((group): Block[] => {
    if (!group.rows || !random.chance(flat)) return [rowOf(builder, group, manner)];
    const heading: Block[] = hasHeadings ? [{ look: 'heading', label: random.pick(group.labels) }] : [];
    return [...heading, ...rowsOf(builder, group.rows, { ...manner, share: 0.35 })];
  });
  body.push(...builder.hazards(random.pick(['row', 'button']), 0, 1));
  return builder.page(
    random.pick(['Settings', 'Settings', 'Settings', 'Preferences', 'Options', 'App settings']),
    body,
  );
}
