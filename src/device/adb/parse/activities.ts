export interface Activity {
  readonly packageName: string;
  /** `package/class`, as `am start -n` takes it. */
  readonly component: string;
}

/** Debugging libraries that add an icon of their own to an app. */
const TOOL = /leakcanary|blockcanary|chucker|showkase/i;

/** How likely an activity is to be the app's own: by how much of the package's name its class starts with. */
function ownership({ packageName, component }: Activity): number {
  const name = component.slice(packageName.length + 1).replace(/^\./, `${packageName}.`);
  if (TOOL.test(name) && !TOOL.test(packageName)) return 0;
  const parts = name.split('.');
  const shared = [...packageName.split('.'), ''].findIndex((part, index) => part !== parts[index]);
  // Sharing only `com` says nothing.
  return Math.max(1, shared);
}

/** Each package's own activity, or else its first, in the output of `cmd package query-activities --brief`. */
export function parseActivities(text: string): Activity[] {
  const found = new Map<string, Activity>();
  for (const [, component = '', packageName = ''] of text.matchAll(/^[ \t]*(([\w.]+)\/\S+)[ \t\r]*$/gm)) {
    const [activity, best] = [{ packageName, component }, found.get(packageName)];
    if (!best || ownership(activity) > ownership(best)) found.set(packageName, activity);
  }
  return [...found.values()];
}

/** Each package's names, from the "All apps list" in the dump of a launcher that is built on Launcher3. */
export function parseLabels(dump: string): Map<string, string[]> {
  const labels = new Map<string, string[]>();
  for (const [, label = '', packageName = ''] of dump.matchAll(
    /^[ \t]*title="(.+)" (?:\w+=.* )?componentName=([\w.]+)/gm,
  )) {
    labels.set(packageName, [...new Set(labels.get(packageName)).add(label)]);
  }
  return labels;
}
