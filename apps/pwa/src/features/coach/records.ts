import { isWin, type Review } from '@raadgever/engine';
import { shallowRef } from 'vue';
import type { GameChoice } from '@/services/game-choice';
import { findGame, type GameRecord, type ReviewSummary, setReview } from '@/services/history';

/** The id of the game whose review is on screen, which the background work leaves alone. */
export const gameOnScreen = shallowRef<string>();

export function choiceOf({ preset, game }: GameRecord): GameChoice {
  return { preset, rules: game.rules };
}

export function answerOf({ answer, game }: GameRecord): string | undefined {
  return game.turns.find(({ result }) => isWin(result))?.guess ?? answer;
}

/** Equal for records that get the same review. */
export function fingerprintOf({ id, preset, game, answer }: GameRecord): string {
  return JSON.stringify([id, preset, game, answer]);
}

/** A first guess that the game gave says nothing about the player's skill. */
export function summarize(record: GameRecord, { turns, luck }: Review): ReviewSummary | undefined {
  const skills = turns.slice(record.firstGuessGiven ? 1 : 0).flatMap(({ skill }) => skill ?? []);
  if (skills.length === 0 || luck === null) return undefined;
  return { skill: Math.round(skills.reduce((sum, skill) => sum + skill) / skills.length), luck };
}

/** Writes the means into the history, unless the game was changed or removed meanwhile. */
export function saveSummary(record: GameRecord, review: Review): void {
  const [current, summary] = [findGame(record.id), summarize(record, review)];
  if (!summary || !current || fingerprintOf(current) !== fingerprintOf(record)) return;
  if (current.review?.skill !== summary.skill || current.review.luck !== summary.luck) {
    setReview(record.id, summary);
  }
}
