// Says how much some rows look like a board.
import type { Cell } from './cells.js';
import { type Colour, distance, OTHER_COLOUR } from './colour.js';
import type { Grid } from './layout/grids.js';
import { sum } from './numbers.js';
import { likeness, type Row } from './rows.js';

const SAME_BLANK = 25;
/** What an empty tile, colours and the lack of tiles count for, beside a clear letter. */
const WORTH = { blank: 0.4, coloured: 1.5, noTiles: 0.7 };

const varies = (cells: readonly Cell[], part: 'fill' | 'ink'): boolean =>
  cells.some((cell) => distance(cell[part], cells[0]![part]) > OTHER_COLOUR[part]);

/** Without tiles to go by, only colours, clear letters and different words tell a board from text. */
function isMoreThanText(
  words: readonly Row[],
  rows: number,
  clarity: number,
  page: Colour | undefined,
): boolean {
  const cells = words.flatMap((row) => row.cells);
  const hasFills = varies(cells, 'fill');
  // Tiles of one colour that touch show as one patch.
  const isOnPatch = page !== undefined && cells.every(({ fill }) => distance(fill, page) > OTHER_COLOUR.fill);
  if (!hasFills && !isOnPatch && !(rows > 1 && varies(cells, 'ink'))) return false;
  if (words.length === 1) return clarity >= 0.8 && cells.every((cell) => cell.isInPlace);
  return clarity >= (hasFills ? 0.65 : 0.8) && words.some((row) => likeness(row, words[0]!) < 1);
}

/** 0 for what is no board. `page` is the colour beside the rows. */
export function scoreOf({ hasTiles, count }: Grid, rows: readonly Row[], page: Colour | undefined): number {
  const open = rows.flatMap((row) => row.cells).filter((cell) => cell.holds === 'nothing');
  const blanks = open.filter((cell) => distance(cell.fill, open.at(-1)!.fill) < SAME_BLANK).length;
  const words = rows.filter(({ kind }) => kind === 'word');
  if (words.length === 0)
    return hasTiles && rows.length >= 3 && blanks > 0.7 * rows.length * count ? WORTH.blank * blanks : 0;

  const cells = words.flatMap((row) => row.cells);
  const letters = sum(cells.map((cell) => (cell.holds === 'other' ? -1 : Math.max(...cell.chances) ** 2)));
  const clarity = letters / cells.length;
  if (hasTiles ? clarity < 0.45 : !isMoreThanText(words, rows.length, clarity, page)) return 0;
  const isColoured = varies(cells, 'fill') || varies(cells, 'ink');
  return (
    (letters * (isColoured ? WORTH.coloured : 1) + WORTH.blank * blanks) * (hasTiles ? 1 : WORTH.noTiles)
  );
}
