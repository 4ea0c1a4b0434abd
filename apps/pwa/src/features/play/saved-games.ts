import { boardsGameOf, gameOf } from '@raadgever/engine/play';
import type { GameChoice } from '@/services/game-choice';
import { findGame, recordBoardsGame, recordGame } from '@/services/history';
import { seriesOf } from '@/services/history-filter';
import { type SavedGame, savedGames } from './documents';
import { endingOf, hasBoards, isUnderWay } from './rounds';

const MOST_KEPT = 100;

export function dailySlot(choice: GameChoice, day: string): string {
  return `daily-${seriesOf(choice)}-${day}`;
}

export function practiceSlot(choice: GameChoice): string {
  return `practice-${choice.preset}-${seriesOf(choice)}`;
}

export function gameIn(slot: string): SavedGame | undefined {
  return savedGames.value.find((game) => game.slot === slot);
}

export function choiceOf({ preset, round }: Pick<SavedGame, 'preset' | 'round'>): GameChoice {
  return { preset, rules: round.rules, ...(hasBoards(round) && { boards: round.secrets.length }) };
}

/** Puts a game in its slot, unless another tab has one under way there. The oldest idle games make room. */
export function saveGame(game: SavedGame): void {
  savedGames.update((games) => {
    if (games.some((other) => other.slot === game.slot && isUnderWay(other))) return games;
    const others = games.filter(({ slot }) => slot !== game.slot);
    const oldest =
      others.length < MOST_KEPT ? undefined : (others.find((other) => !isUnderWay(other)) ?? others[0]);
    return [...others.filter((other) => other !== oldest), game];
  });
}

export function changeGame(id: string, change: (game: SavedGame) => Partial<SavedGame>): void {
  savedGames.update((games) => games.map((game) => (game.id === id ? { ...game, ...change(game) } : game)));
}

export function addToHistory(game: SavedGame): void {
  const { id, kind, preset, round, helped, daily } = game;
  if (findGame(id)) return;
  const facts = { id, kind, preset, helped, ...(daily && { day: daily.day }) };
  if (hasBoards(round)) {
    recordBoardsGame({ ...facts, boards: boardsGameOf(round), answers: [...round.secrets] });
    return;
  }
  recordGame({
    ...facts,
    game: gameOf(round),
    answer: round.secret,
    won: endingOf(game) === 'won',
    ...(round.firstGuessGiven && { firstGuessGiven: true }),
  });
}
