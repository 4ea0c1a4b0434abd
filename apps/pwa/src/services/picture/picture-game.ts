import {
  BOARD_COUNTS,
  type BoardsGame,
  boardsRules,
  type Game,
  isWin,
  PRESETS,
  splitWord,
  type Turn,
} from '@raadgever/engine';
import type { GameChoice } from '../game-choice';
import type { PictureRows, PictureTurn } from './read-file';

/** The game in a picture. */
export interface PictureGame {
  /** The player's choice, at the length and the number of boards that the picture has. */
  readonly choice: GameChoice;
  /** Every board has the same guesses, as far as it was open. */
  readonly boards: PictureRows['boards'];
  /** The picture has boards that are not those of one game, and only the first was taken. */
  readonly hasOthers: boolean;
}

const isSolved = (turns: readonly Turn[]): boolean => turns.some(({ result }) => isWin(result));

/** The boards with one guess for each row, unless two of them clearly differ. */
function joinBoards(boards: PictureRows['boards']): PictureRows['boards'] | undefined {
  const rows = Math.min(...boards.filter((turns) => !isSolved(turns)).map(({ length }) => length));
  if (boards.some(({ length }) => length > rows + 1)) return undefined;
  const joined = boards.map((turns) =>
    turns.slice(0, rows).map((turn, row): PictureTurn => {
      const views = boards.flatMap((other) => other[row] ?? []);
      return { ...turn, guess: (views.find(({ part }) => !part) ?? views[0]!).guess };
    }),
  );
  const agree = joined.every((turns, board) =>
    turns.every(({ guess, part }, row) => part || guess === boards[board]![row]!.guess),
  );
  return agree ? joined : undefined;
}

export function pictureGameOf(
  { length, boards }: Pick<PictureRows, 'length' | 'boards'>,
  { preset, rules }: GameChoice,
): PictureGame {
  const canBeSeveral = !rules.firstTileGiven && BOARD_COUNTS.some((count) => count === boards.length);
  const several = canBeSeveral ? joinBoards(boards) : undefined;
  const keepsPreset =
    preset !== 'custom' && (length === rules.length || PRESETS[preset].lengths.includes(length));
  return {
    choice: {
      preset: keepsPreset ? preset : 'custom',
      rules: { ...rules, length },
      ...(several && { boards: several.length }),
    },
    boards: several ?? boards.slice(0, 1),
    hasOthers: !several && boards.length > 1,
  };
}

/** Hard mode is left out: that the player chose it here says nothing of the game in the picture. */
export function oneBoardOf({ choice, boards: [rows = []] }: PictureGame): Game {
  const rules = { ...choice.rules, hard: false, strict: undefined };
  const turns = rows.map(({ guess, result }) => ({ guess, result }));
  return {
    rules,
    turns,
    ...(rules.firstTileGiven && turns[0] && { start: splitWord(turns[0].guess, rules)[0] }),
  };
}

export function severalBoardsOf({ choice, boards }: PictureGame): BoardsGame {
  const count = boards.length as BoardsGame['boards'];
  const longest = boards.reduce((most, turns) => (turns.length > most.length ? turns : most));
  const turns = longest.map(({ guess }, row) => ({
    guess,
    results: boards.map((each) => each[row]?.result ?? null),
  }));
  return { rules: boardsRules(choice.rules, count), boards: count, turns };
}
