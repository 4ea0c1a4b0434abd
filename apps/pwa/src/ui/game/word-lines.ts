export interface WordGroup {
  /** Without one the group has no heading. */
  readonly title?: string;
  /** The indices of its words, in order. */
  readonly indices: readonly number[];
  readonly faint?: boolean;
}

/** The words from `from` up to `to`, counted through all groups. A heading has none. */
export interface WordLine {
  readonly group: WordGroup;
  readonly from: number;
  readonly to: number;
}

/** Lays groups out in a grid, each from the start of a line. An empty group takes no room. */
export function linesOf(groups: readonly WordGroup[], columns: number): WordLine[] {
  const lines: WordLine[] = [];
  let start = 0;
  for (const group of groups) {
    const end = start + group.indices.length;
    if (group.title && end > start) lines.push({ group, from: start, to: start });
    for (let from = start; from < end; from += columns)
      lines.push({ group, from, to: Math.min(from + columns, end) });
    start = end;
  }
  return lines;
}
