import type { Box } from './types.js';

/** Connected pixels that are all marked, or all unmarked. */
export interface Region extends Box {
  readonly isMarked: boolean;
  readonly area: number;
  /** What `labels` holds for its pixels. */
  readonly label: number;
}

function endOfRun(values: Float32Array, at: number, end: number, level: number): number {
  if (values[at]! > level) while (at < end && values[at]! > level) at++;
  else while (at < end && values[at]! <= level) at++;
  return at;
}

/**
 * The regions of the values above `level`, which also connect at corners, and those of the other values.
 * It works on runs of pixels, of which a screenshot has few.
 */
export function findRegions(
  values: Float32Array,
  width: number,
  level: number,
  { leastHeight = 1, labels }: { leastHeight?: number; labels?: Int32Array },
): Region[] {
  const starts: number[] = [];
  const parents: number[] = [];
  const rootOf = (run: number): number => {
    while (parents[run] !== run) run = parents[run] = parents[parents[run]!]!;
    return run;
  };
  for (let row = 0, above = 0; row < values.length; row += width) {
    const first = starts.length;
    for (let at = row; at < row + width;) {
      const run = starts.length;
      const start = at;
      const isMarked = values[at]! > level;
      at = endOfRun(values, at, row + width, level);
      starts.push(start);
      parents.push(run);
      const reach = isMarked ? 1 : 0;
      while (above < first && starts[above + 1]! + reach <= start - width) above++;
      for (
        let other = Math.max(0, above - 1);
        other < first && starts[other]! < at - width + reach;
        other++
      ) {
        const isBeside = starts[other]! >= row - width && starts[other + 1]! + reach > start - width;
        if (!isBeside || values[starts[other]!]! > level !== isMarked) continue;
        const mine = rootOf(run);
        const theirs = rootOf(other);
        parents[Math.max(mine, theirs)] = Math.min(mine, theirs);
      }
    }
    above = first;
  }

  const count = starts.length;
  starts.push(values.length);
  const lefts = new Int32Array(count).fill(width);
  const rights = new Int32Array(count);
  const bottoms = new Int32Array(count);
  const areas = new Int32Array(count);
  for (let run = 0; run < count; run++) {
    const root = rootOf(run);
    const left = starts[run]! % width;
    const length = starts[run + 1]! - starts[run]!;
    lefts[root] = Math.min(lefts[root]!, left);
    rights[root] = Math.max(rights[root]!, left + length);
    bottoms[root] = (starts[run]! - left) / width + 1;
    areas[root]! += length;
    labels?.fill(root, starts[run], starts[run + 1]);
  }
  const regions: Region[] = [];
  for (let label = 0; label < count; label++) {
    const y = Math.floor(starts[label]! / width);
    const height = bottoms[label]! - y;
    if (height < leastHeight) continue;
    const x = lefts[label]!;
    const isMarked = values[starts[label]!]! > level;
    regions.push({ x, y, width: rights[label]! - x, height, area: areas[label]!, isMarked, label });
  }
  return regions;
}
