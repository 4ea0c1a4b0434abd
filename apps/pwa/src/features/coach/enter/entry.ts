import { checkGuess, type Game, judge, outcomeOf, type Rules, splitWord } from '@raadgever/engine';

/** A game played elsewhere. With the answer typed first, nobody has to enter colours. */
export interface Entry {
  readonly answer?: string;
  readonly game: Game;
  readonly status: 'answer' | 'guess' | 'won' | 'lost';
}

/** Takes the answer, or else the next guess. Throws a coded error when the rules refuse the word. */
export function addWord({ answer, game }: Entry, word: string): Entry {
  const { rules } = game;
  const guess = checkGuess(game, word);
  if (answer === undefined) {
    const start = rules.firstTileGiven ? { start: splitWord(guess, rules)[0] } : {};
    return { answer: guess, game: { ...game, ...start }, status: 'guess' };
  }
  const turns = [...game.turns, { guess, result: judge(guess, answer, rules) }];
  const outcome = outcomeOf(turns, rules.maxGuesses);
  return { answer, game: { ...game, turns }, status: outcome === 'playing' ? 'guess' : outcome };
}

/** The stored words, as far as these rules allow them: the player may have changed games since. */
export function readEntry(rules: Rules, words: readonly string[]): Entry {
  let entry: Entry = { game: { rules, turns: [] }, status: 'answer' };
  for (const word of words) {
    if (isComplete(entry)) break;
    try {
      entry = addWord(entry, word);
    } catch {
      break;
    }
  }
  return entry;
}

export function isComplete({ status }: Entry): boolean {
  return status === 'won' || status === 'lost';
}

export function wordsOf({ answer, game }: Entry): string[] {
  return answer === undefined ? [] : [answer, ...game.turns.map(({ guess }) => guess)];
}
