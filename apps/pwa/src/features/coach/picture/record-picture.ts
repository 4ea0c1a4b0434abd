import { boardOf, boardsOutcome, checkGuess, isWin, outcomeOf } from '@raadgever/engine';
import { recordBoardsGame, recordGame } from '@/services/history';
import { oneBoardOf, type PictureGame, severalBoardsOf } from '@/services/picture/picture-game';

export function isOver(picture: PictureGame): boolean {
  if (picture.boards.length > 1) return boardsOutcome(severalBoardsOf(picture)) !== 'playing';
  const { turns, rules } = oneBoardOf(picture);
  return outcomeOf(turns, rules.maxGuesses) !== 'playing';
}

/** Adds the game to the history, and returns its id. Throws a coded error when the rules refuse a row. */
export function recordPicture(picture: PictureGame): string {
  const record = { kind: 'typed-in', preset: picture.choice.preset, helped: false } as const;
  const found = picture.boards.flatMap((turns) => turns.find(({ result }) => isWin(result))?.guess ?? []);
  const won = found.length === picture.boards.length;
  if (picture.boards.length > 1) {
    const boards = severalBoardsOf(picture);
    for (const { guess } of boards.turns) checkGuess({ ...boardOf(boards, 0), turns: [] }, guess);
    return recordBoardsGame({ ...record, boards, ...(won && { answers: found }) });
  }
  const game = oneBoardOf(picture);
  for (const { guess } of game.turns) checkGuess({ ...game, turns: [] }, guess);
  return recordGame({ ...record, game, answer: found[0], won });
}
