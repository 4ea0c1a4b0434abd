// Shapes may show only a part of a board. This reads on around it, until the letters end.
import type { Board } from './boards.js';
import type { Cell } from './cells.js';
import { distance, OTHER_COLOUR } from './colour.js';
import { type Grid, MOST_COLUMNS } from './layout/grids.js';
import { range } from './numbers.js';
import { isAlike, isFull, kindOf } from './rows.js';

const MOST_ROWS = 16;

const areMostInPlace = (cells: readonly (Cell | undefined)[]): boolean =>
  cells.filter((cell) => cell?.isInPlace).length > cells.length / 2;

function covers({ grid: { left, pitch, count, tile }, top, bottom }: Board, x: number, y: number): boolean {
  return (
    x > left - pitch / 2 &&
    x < left + (count - 0.5) * pitch &&
    y > top - tile.height / 2 &&
    y < bottom + tile.height / 2
  );
}

/** The grid of all of a board, if that is more than was found. It stops at the other boards of the `game`. */
export function wholeGridOf(board: Board, game: readonly Board[]): Grid | undefined {
  const { grid, words, readAt } = board;
  const { left, pitch, tile } = grid;
  // What stands beside it with other words may be the rest of its own.
  const neighbours = game.filter((other) =>
    other.words.some((row) => words.some((own) => isAlike(row, own))),
  );

  // The last row may be half typed.
  const sent = words.length > 1 ? words.slice(0, -1) : words;
  const hasColumn = (column: number): boolean =>
    !neighbours.some((other) => covers(other, left + column * pitch, board.top)) &&
    areMostInPlace(sent.map(({ y }) => readAt(y, [column])[0]));
  let [first, end] = [0, grid.count];
  while (end - first < MOST_COLUMNS && hasColumn(first - 1)) first--;
  while (end - first < MOST_COLUMNS && hasColumn(end)) end++;

  const standsOut = (y: number, cells: readonly Cell[]): boolean => {
    const sides = [-1, grid.count].flatMap((column) => readAt(y, [column]));
    return (
      sides.length === 0 ||
      cells.some(({ fill }) => sides.some((side) => distance(fill, side.fill) > OTHER_COLOUR.fill))
    );
  };
  const hasFills = grid.hasTiles || words.some(({ y, cells }) => standsOut(y, cells));
  const hasRow = (y: number): boolean => {
    const cells = game.some((other) => covers(other, left, y)) ? [] : readAt(y, range(grid.count));
    // An empty board has no letters to compare with.
    const isLettered = words.length > 0 ? kindOf(cells) === 'word' && areMostInPlace(cells) : isFull(cells);
    // A title or a prompt has no fill of its own.
    return isLettered && (!hasFills || standsOut(y, cells));
  };
  const gap =
    grid.rows.length > 1
      ? (grid.rows.at(-1)! - grid.rows[0]!) / (grid.rows.length - 1)
      : tile.height + pitch - tile.width;
  const rows = board.rows.map(({ y }) => y);
  while (rows.length < MOST_ROWS && hasRow(rows[0]! - gap)) rows.unshift(rows[0]! - gap);
  const endsInWord = board.rows.at(-1) === words.at(-1);
  while (endsInWord && rows.length < MOST_ROWS && hasRow(rows.at(-1)! + gap)) rows.push(rows.at(-1)! + gap);

  const isMore = end - first > grid.count || rows.length > board.rows.length;
  return isMore ? { ...grid, left: left + first * pitch, count: end - first, rows } : undefined;
}
