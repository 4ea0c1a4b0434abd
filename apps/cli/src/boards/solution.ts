import {
  type BoardsAdvice,
  type BoardsGame,
  boardsOutcome,
  type BoardsSuggestion,
  openBoards,
} from '@raadgever/engine';
import { describeGoal, UNFAMILIAR } from '../output/advice.js';
import {
  joinSections,
  NO_GUESS_LEFT,
  showWordsLeft,
  type SolutionView,
  type WordsLeft,
  wordsLeftToJson,
} from '../output/solution.js';
import { columns, percent, plural } from '../output/text.js';

export interface BoardsSolution {
  readonly game: BoardsGame;
  readonly boards: readonly WordsLeft[];
  readonly advice: BoardsAdvice;
}

function guessesLeft({ rules, turns }: BoardsGame): number {
  return Math.max(0, rules.maxGuesses - turns.length);
}

export function warningsOf({ game, advice }: BoardsSolution): string[] {
  if (boardsOutcome(game) === 'lost') return [NO_GUESS_LEFT];
  const open = openBoards(game).length;
  if (open <= guessesLeft(game) || advice.suggestions.length === 0) return [];
  return [`${open} boards are open, with only ${plural(guessesLeft(game), 'guess', 'guesses')} left.`];
}

export function boardsToJson({ game, boards, advice }: BoardsSolution, view: SolutionView): object {
  const { suggestions, quality, aim, vocabulary } = advice;
  const open = openBoards(game);
  return {
    boards: boards.map((board, index) => ({
      ...wordsLeftToJson(board, view),
      solved: !open.includes(index),
    })),
    // The command counts boards from 1, as it does rows.
    suggestions: suggestions.map((suggestion) => ({
      ...suggestion,
      serves: suggestion.serves.map((board) => board + 1),
    })),
    quality,
    aim,
    vocabulary,
    guessesLeft: guessesLeft(game),
  };
}

function explain({ serves, effects, unfamiliar }: BoardsSuggestion): string {
  const boards = serves.map((board) => {
    const { answerChance } = effects[board]!;
    return `${board + 1}${answerChance > 0 ? ` (answer ${percent(answerChance)})` : ''}`;
  });
  return boards.join(', ') + (unfamiliar ? UNFAMILIAR[unfamiliar] : '');
}

function showAdvice(advice: BoardsAdvice): string[] {
  const rows = advice.suggestions.map((suggestion) => {
    const { expectedGuesses, winChance, quality } = suggestion.outlook;
    const figures =
      quality === 'proven'
        ? [expectedGuesses.toFixed(3), percent(winChance)]
        : [`~${expectedGuesses.toFixed(2)}`, `~${Math.round(100 * winChance)}%`];
    return [suggestion.word, ...figures, explain(suggestion)];
  });
  return [
    `Suggestions (${describeGoal(advice)}):`,
    ...columns([['word', 'guesses', 'wins', 'serves boards'], ...rows]),
  ];
}

export function boardsToText(solution: BoardsSolution, view: SolutionView): string[] {
  const { game, boards, advice } = solution;
  const outcome = boardsOutcome(game);
  return joinSections([
    ...boards.map((board, index) => [`Board ${index + 1}`, ...showWordsLeft(board, view).flat()]),
    outcome === 'won' ? [`All boards solved in ${plural(game.turns.length, 'guess', 'guesses')}.`] : [],
    outcome === 'playing' && advice.suggestions.length > 0 ? showAdvice(advice) : [],
    warningsOf(solution),
  ]);
}
