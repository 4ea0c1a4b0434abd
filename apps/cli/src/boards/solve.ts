import { boardOf, type BoardsTurn, checkBoardsGame, RaadgeverError, type Spelling } from '@raadgever/engine';
import { type GameOptions, type SearchFlags, searchOptionsOf } from '../input/options.js';
import { guessOf, parseRow } from '../input/rows.js';
import { withProgress } from '../output/progress.js';
import { findWordsLeft, type SolutionView } from '../output/solution.js';
import { notice, print, printJson } from '../output/streams.js';
import { withSolver } from '../with-solver.js';
import type { BoardsFlag } from './option.js';
import { setUpBoards } from './setup.js';
import { boardsToJson, boardsToText, warningsOf } from './solution.js';

interface Flags extends GameOptions, SearchFlags, SolutionView, BoardsFlag {
  readonly top?: number;
  readonly json?: boolean;
}

/** Reads `GUESS=RESULT,RESULT`, with nothing in the place of a solved board. */
function parseBoardsRow(row: string, spelling: Spelling): BoardsTurn {
  const guess = guessOf(row);
  if (guess === row) {
    const message = `${JSON.stringify(row)} has no results: write a row as GUESS=RESULT,RESULT, such as kater=gy--g,--y--.`;
    throw new RaadgeverError('bad-result', message);
  }
  const texts = row.slice(guess.length + 1).split(',');
  return {
    guess,
    results: texts.map((text) => (text.trim() === '' ? null : parseRow(`${guess}=${text}`, spelling).result)),
  };
}

export async function solveBoards(rows: readonly string[], flags: Flags): Promise<void> {
  const { game: empty, list } = await setUpBoards(flags, rows.map(guessOf));
  const game = checkBoardsGame({ ...empty, turns: rows.map((row) => parseBoardsRow(row, empty.rules)) });
  const solution = await withSolver(list, async (solver) => ({
    game,
    boards: await Promise.all(
      Array.from({ length: game.boards }, (_, board) => findWordsLeft(solver, boardOf(game, board))),
    ),
    advice: await withProgress('Searching', () =>
      solver.suggestBoards(game, { ...searchOptionsOf(flags), top: flags.top }),
    ),
  }));
  for (const word of new Set(solution.boards.flatMap(({ candidates }) => candidates.unlisted)))
    notice(`"${word}" is not in the list; it counts all the same.`);
  if (!flags.json) return print(boardsToText(solution, flags));
  warningsOf(solution).forEach(notice);
  printJson(boardsToJson(solution, flags));
}
