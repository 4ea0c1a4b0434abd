import { isWin, outcomeOf } from '@raadgever/engine';
import { dailySeries } from '@raadgever/engine/play';
import type { GameChoice } from './game-choice';
import { gameHistory, type GameRecord } from './history';

export const GAME_GROUPS = {
  all: ['daily', 'practice', 'challenge', 'solved', 'typed-in'],
  daily: ['daily'],
  practice: ['practice', 'challenge'],
  elsewhere: ['solved', 'typed-in'],
} as const satisfies Record<string, readonly GameRecord['kind'][]>;

export type GameGroup = keyof typeof GAME_GROUPS;

export function choiceOfRecord({ preset, game, boards }: GameRecord): GameChoice {
  return { preset, rules: game.rules, ...(boards && { boards: boards.boards }) };
}

/** Equal for the choices that count as one game. Hard mode and the limit make no other game. */
export function seriesOf({ rules, boards }: GameChoice): string {
  return dailySeries(rules, boards);
}

/** It ended with guesses to spare and the word not found, so it says nothing of the player's skill. */
export function isCutShort({ game }: GameRecord): boolean {
  return outcomeOf(game.turns, game.rules.maxGuesses) === 'playing';
}

export function isFromElsewhere({ kind }: GameRecord): boolean {
  return (GAME_GROUPS.elsewhere as readonly string[]).includes(kind);
}

/** A game from elsewhere that stopped early was neither won nor lost. Giving up in Play is a loss. */
export function isUndecided(record: GameRecord): boolean {
  return isFromElsewhere(record) && isCutShort(record);
}

/** Such as `4/6`. */
export function scoreOf(record: GameRecord): string {
  const { turns, rules } = record.game;
  return `${record.won ? turns.length : isUndecided(record) ? '–' : 'X'}/${rules.maxGuesses}`;
}

/** The word of a game, or the first two of several, as far as they are known. */
export function nameAnswers({ game, answer, boards, answers }: GameRecord): string | undefined {
  const found = (boards?.turns ?? []).filter(({ results }) => results.some((result) => isWin(result ?? '')));
  const words = answers ?? found.map(({ guess }) => guess);
  if (words.length > 0) return words.slice(0, 2).join(', ') + (words.length > 2 ? ', …' : '');
  return game.turns.find(({ result }) => isWin(result))?.guess ?? answer;
}

/** The games of one series that were won or lost, oldest first. */
export function finishedGames(choice: GameChoice, group: GameGroup): GameRecord[] {
  const series = seriesOf(choice);
  const kinds: readonly string[] = GAME_GROUPS[group];
  return gameHistory.value.filter(
    (record) =>
      kinds.includes(record.kind) && seriesOf(choiceOfRecord(record)) === series && !isUndecided(record),
  );
}
