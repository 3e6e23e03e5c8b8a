/** Counts of right answers by name, with the misses kept for a look. */
export class Tally {
  readonly misses: string[] = [];
  private readonly counts = new Map<string, [right: number, all: number]>();

  add(name: string, right: boolean, miss = ''): void {
    const [rights, all] = this.counts.get(name) ?? [0, 0];
    this.counts.set(name, [rights + Number(right), all + 1]);
    if (!right && miss) this.misses.push(`${name}: ${miss}`);
  }

  share(name: string): number {
    const [right, all] = this.counts.get(name) ?? [0, 0];
    return right / all;
  }

  toString(): string {
    const rows = [...this.counts].sort(([a], [b]) => a.localeCompare(b));
    return rows
      .map(([name, [right, all]]) => `${name}: ${right}/${all} (${((100 * right) / all).toFixed(1)}%)`)
      .join('\n');
  }
}
