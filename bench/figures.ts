/** Figures with 95% intervals, and the Markdown table that compares systems by them. */

const Z = 1.96;
const percent = (share: number): string => (100 * share).toFixed(0);

/** With Wilson's interval. */
export function shareOf<Each>(all: readonly Each[], counts: (each: Each) => unknown): string {
  const [hits, n] = [all.filter(counts).length, all.length];
  if (n === 0) return '';
  const centre = (hits + Z ** 2 / 2) / (n + Z ** 2);
  const margin = (Z * Math.sqrt((hits * (n - hits)) / n + Z ** 2 / 4)) / (n + Z ** 2);
  return `${percent(hits / n)}% (${percent(Math.max(0, centre - margin))} to ${percent(centre + margin)}), ${hits} of ${n}`;
}

export function meanOf(values: readonly number[]): string {
  const n = values.length;
  if (n < 2) return '';
  const mean = values.reduce((sum, value) => sum + value, 0) / n;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (n - 1);
  return `${mean.toFixed(1)} ± ${(Z * Math.sqrt(variance / n)).toFixed(1)}`;
}

/** A column for each system, and a row for each of the first one's figures. */
export function table(systems: readonly (readonly [name: string, figures: Record<string, string>])[]): string {
  const header = ['Measure', ...systems.map(([name]) => name)];
  const body = Object.keys(systems[0]?.[1] ?? {}).map((row) => [row, ...systems.map(([, figures]) => figures[row])]);
  return [header, header.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
