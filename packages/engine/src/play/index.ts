export {
  boardsGameOf,
  type BoardsRound,
  type BoardsRoundOptions,
  makeBoardsShareText,
  playBoardsGuess,
  startBoardsRound,
} from './boards.js';
export { dayOf, startOfNextDay } from './calendar.js';
export { type Challenge, makeChallenge, parseChallenge } from './challenge.js';
export { type Daily, type DailyBoards, dailySeries, pickDaily, pickDailyBoards } from './daily.js';
export { restoreBoardsRound, restoreRound } from './restore.js';
export { gameOf, playGuess, type Round, type RoundStatus, statusOf } from './round.js';
export { type RoundOptions, startRound } from './start.js';
export {
  type FinishedGame,
  type HistogramBar,
  makeStatistics,
  type Statistics,
  type Streak,
} from './statistics.js';
