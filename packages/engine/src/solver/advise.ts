import { type Line, LOSS, type Steps } from '../kernel/types.js';
import type { Position } from '../model/position.js';
import { isWin } from '../model/result.js';
import { type Key, spell, tileAt } from '../model/tiles.js';
import { choose, rate } from '../strategies/choose.js';
import type { Lexicon } from '../strategies/lexicon.js';
import { guessesLeft, type Situation } from '../strategies/situation.js';
import type { Method } from '../strategies/strategy.js';
import { situationOf } from './remaining.js';
import type { Advice, Outlook, Quality, Suggestion } from './types.js';

export interface AdviceRequest extends Method {
  readonly top: number;
  readonly rate: readonly Key[];
  readonly onAdvice?: (advice: Advice) => void;
}

export function qualityOf(lexicon: Lexicon, proven: boolean): Quality {
  return proven && !lexicon.rounded ? 'proven' : 'heuristic';
}

export function isWon({ turns }: Position): boolean {
  return turns.some(({ result }) => isWin(result));
}

function outlookOf(lexicon: Lexicon, { position, set }: Situation, { cost, bound, depth }: Line): Outlook {
  const weight = lexicon.weightOf(set);
  const lost = Number(cost / LOSS);
  return {
    expectedGuesses: (Number(cost % LOSS) + lost) / weight,
    winChance: guessesLeft(position) > 0 ? 1 - lost / weight : 0,
    worstCase: depth,
    quality: qualityOf(lexicon, bound >= cost),
  };
}

/** The tiles of a probe that tell words apart: those that only some hold, or else those that get different marks. */
function testedTiles(lexicon: Lexicon, { set }: Situation, key: Key, results: readonly string[]): string[] {
  const counts = lexicon.kernel.tally(set);
  const telling = [...key].filter((_, at) => results.some((result) => result[at] !== results[0]![at]));
  const open = telling.filter((tile) => counts[tileAt(tile, 0)]! < set.length);
  return [...new Set(open.length > 0 ? open : telling)].map((tile) => spell(tile, lexicon.list));
}

function describe(lexicon: Lexicon, situation: Situation, key: Key, line?: Line): Suggestion {
  const parts = lexicon.split(key, situation.set);
  const hit = parts.find(({ result }) => isWin(result));
  const results = parts.map(({ result }) => result);
  return {
    word: spell(key, lexicon.list),
    answerChance: hit ? lexicon.weightOf(hit.set) / lexicon.weightOf(situation.set) : 0,
    reason: hit
      ? { kind: 'possible-answer' }
      : { kind: 'probe', tiles: testedTiles(lexicon, situation, key, results) },
    groups: parts.map(({ set }) => set.length).sort((a, b) => b - a),
    outlook: line ? outlookOf(lexicon, situation, line) : null,
  };
}

export function* advise(lexicon: Lexicon, position: Position, request: AdviceRequest): Steps<Advice> {
  const { keys, kernel } = lexicon;
  const situation = situationOf(lexicon, position);
  const count = situation.set.length;
  if (count === 0 || isWon(position)) return { count, suggestions: [], quality: 'proven', rated: [] };

  const { onAdvice } = request;
  const report = (guess: number, line?: Line): void =>
    onAdvice?.({
      count,
      suggestions: [describe(lexicon, situation, keys[guess]!, line)],
      quality: 'heuristic',
      rated: [],
    });
  const events = onAdvice && { onHunch: report, onLeader: (line: Line): void => report(line.guess, line) };
  const { lines, proven, onlySafe, width } = yield* choose(lexicon, situation, { ...request, ...events });
  const suggestions = lines.map((line, index): Suggestion => {
    const suggestion = describe(lexicon, situation, keys[line.guess]!, line);
    const isOnlySafe = onlySafe && index === 0 && guessesLeft(position) > 0 && !lexicon.rounded;
    return isOnlySafe ? { ...suggestion, reason: { kind: 'only-safe-move' } } : suggestion;
  });

  const rated: Suggestion[] = [];
  for (const key of request.rate) {
    const place = lines.findIndex(({ guess }) => keys[guess] === key);
    const guess = lexicon.find(key) ?? kernel.spare(key, 0);
    rated.push(
      suggestions[place] ??
        describe(lexicon, situation, key, yield* rate(lexicon, situation, guess, request, width)),
    );
  }
  return { count, suggestions, quality: qualityOf(lexicon, proven), rated };
}
