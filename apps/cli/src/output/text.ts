export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `4 tiles (ij is one tile)`. */
export function countTiles(tiles: readonly string[]): string {
  const joined = tiles.find((tile) => tile.length > 1);
  return plural(tiles.length, 'tile') + (joined ? ` (${joined} is one tile)` : '');
}

/** ` (18 likely, 50 rare)`, or nothing when none is rare. */
export function likelyAndRare(count: number, likely: number): string {
  return likely < count ? ` (${likely} likely, ${count - likely} rare)` : '';
}

/** Rounding never turns a small chance into none, or a large one into certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  if (chance < 1 - 1e-9 && chance > 0.999) return '>99.9%';
  return `${Number((chance * 100).toFixed(1))}%`;
}

/** Indented lines with the cells in columns. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return rows.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(widths[column]!)).join('  ')}`.trimEnd(),
  );
}

/** Indented lines of words that fit in 80 columns. */
export function wrap(words: readonly string[]): string[] {
  return (words.join(' ').match(/\S.{0,76}(?= |$)/g) ?? []).map((line) => `  ${line}`);
}
