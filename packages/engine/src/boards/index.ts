export {
  BOARD_COUNTS,
  boardOf,
  boardsOutcome,
  boardsRules,
  checkBoardsGame,
  judgeBoards,
  openBoards,
} from './game.js';
export type * from './types.js';
