const Z_95 = 1.96;

export function sum<T>(items: T[], amountOf: (item: T) => number | boolean): number {
  return items.reduce((total, item) => total + Number(amountOf(item)), 0);
}

export function percent(count: number, total: number): string {
  return total === 0 ? "" : ((100 * count) / total).toFixed(1);
}

/** The percentage for which `holds`, with Wilson's 95% interval. */
export function rate<T>(items: T[], holds: (item: T) => boolean): string {
  const [hits, total] = [sum(items, holds), items.length];
  if (total === 0) return "";
  const margin = Z_95 * Math.sqrt((hits * (total - hits)) / total + Z_95 ** 2 / 4);
  const bound = (side: number) => Math.round((100 * (hits + Z_95 ** 2 / 2 + side * margin)) / (total + Z_95 ** 2));
  return `${percent(hits, total)} (${bound(-1)}–${bound(1)})`;
}

export function printRow(...cells: unknown[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHead(...names: string[]): void {
  printRow(...names);
  printRow(...names.map(() => "---"));
}
