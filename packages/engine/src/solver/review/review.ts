import { checkCallback } from '../../model/arguments.js';
import { RaadgeverError } from '../../model/errors.js';
import { inOrder } from '../../model/judge.js';
import { outcomeOf } from '../../model/outcome.js';
import { isWin } from '../../model/result.js';
import { parseKey } from '../../model/tiles.js';
import type { Game, Turn } from '../../model/types.js';
import type { Advice, Solver } from '../types.js';
import { findRemarks } from './remarks.js';
import { makeReplay } from './replay.js';
import { isBetter, luckOf, meanScore, skillOf } from './scores.js';
import type { Review, ReviewedTurn, ReviewOptions } from './types.js';

type Adviser = Pick<Solver, 'candidates' | 'groups' | 'suggest'>;
type Comparison = Pick<
  ReviewedTurn,
  'best' | 'outlook' | 'bestOutlook' | 'skill' | 'quality' | 'suggestions'
>;

/** Sees only advice given before the guess, so the result cannot leak into the skill. */
function compare({ suggestions, rated: [rated], quality }: Advice): Comparison {
  const advised = suggestions[0];
  // The engine's own word keeps the figures that it was chosen on.
  const played = rated?.word === advised?.word ? advised : rated;
  if (!advised?.outlook || !played?.outlook) {
    return {
      best: null,
      outlook: null,
      bestOutlook: null,
      skill: null,
      quality: 'heuristic',
      suggestions: [],
    };
  }
  const [best, bestOutlook] = isBetter(played.outlook, advised.outlook)
    ? [played.word, played.outlook]
    : [advised.word, advised.outlook];
  // Near the limit a wasted turn adds less than a whole guess, because a lost game stops counting.
  const tellsNothing = played.word !== best && played.groups.length === 1 && played.answerChance === 0;
  return {
    best,
    outlook: played.outlook,
    bestOutlook,
    skill: tellsNothing ? 0 : skillOf(played.outlook, bestOutlook),
    quality: quality === 'proven' ? played.outlook.quality : 'heuristic',
    suggestions: suggestions.flatMap((suggestion) => {
      const { word, outlook } = suggestion.word === played.word ? played : suggestion;
      return outlook ? [{ word, outlook, skill: skillOf(outlook, bestOutlook) }] : [];
    }),
  };
}

async function reviewTurn(
  solver: Adviser,
  game: Game,
  { guess, result }: Turn,
  { effort, signal, top = 1 }: ReviewOptions,
): Promise<{ turn: ReviewedTurn; wordsLeft: readonly string[] }> {
  const advice = await solver.suggest(game, { rate: [guess], effort, signal, top });
  const before = await solver.candidates(game);
  const after = await solver.candidates({ ...game, turns: [...game.turns, { guess, result }] });
  const isLastGuess = game.turns.length + 1 === game.rules.maxGuesses;
  const ownResult = inOrder({ guess: parseKey(guess, game.rules), result }, game.rules.yellows);
  const turn = {
    guess,
    result,
    before: before.words.length,
    after: after.words.length,
    ...compare(advice),
    luck: luckOf(await solver.groups(game, guess), ownResult, isLastGuess),
  };
  return { turn: { ...turn, remarks: findRemarks({ game, turn, before, after }) }, wordsLeft: after.words };
}

function checkSignal(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new RaadgeverError('aborted', 'The review was cancelled.');
}

/** Compares every guess of a game with the best word, at the cost of one search a turn. */
export async function reviewGame(solver: Adviser, game: Game, options: ReviewOptions = {}): Promise<Review> {
  const { steps, answer } = makeReplay(game, options);
  checkCallback('onTurn', options.onTurn);
  const turns: ReviewedTurn[] = [];
  let onlyWord: string | undefined;
  checkSignal(options.signal);
  for (const step of steps) {
    const { turn, wordsLeft } = await reviewTurn(solver, step.game, step.turn, options);
    checkSignal(options.signal);
    options.onTurn?.(turn, turns.length);
    turns.push(turn);
    onlyWord = wordsLeft.length === 1 ? wordsLeft[0] : undefined;
  }
  const outcome = outcomeOf(turns, game.rules.maxGuesses);
  return {
    turns,
    outcome: outcome === 'playing' ? 'unfinished' : outcome,
    answer: turns.find(({ result }) => isWin(result))?.guess ?? answer ?? onlyWord ?? null,
    skill: meanScore(turns.map(({ skill }) => skill)),
    luck: meanScore(turns.map(({ luck }) => luck)),
  };
}
