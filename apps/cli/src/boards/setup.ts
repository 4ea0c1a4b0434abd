import { type BoardsGame, boardsRules, type WordList } from '@raadgever/engine';
import type { AdviceFlags, GameOptions } from '../input/options.js';
import { setUp } from '../input/setup.js';
import { type BoardsFlag, refuseWithBoards } from './option.js';

/** As `setUp`, for the game of several boards before its first turn. */
export async function setUpBoards(
  flags: GameOptions & AdviceFlags & BoardsFlag,
  words: readonly string[],
): Promise<{ game: BoardsGame; list: WordList }> {
  refuseWithBoards(flags, 'hard', 'strict', 'start');
  const { game, list } = await setUp(flags, words);
  const rules = boardsRules(game.rules, flags.boards);
  const { boards, maxGuesses = rules.maxGuesses } = flags;
  return { game: { rules: { ...rules, maxGuesses }, boards, turns: [], prior: game.prior }, list };
}
