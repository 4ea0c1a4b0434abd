// Opens what version 1.0.0 stored, goes on with it, and prints what it got.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSolver, makeList, makeRules, type Rules, type WordList } from 'raadgever';
import { loadDailyWords } from 'raadgever/lists';
import {
  dailySeries,
  dayOf,
  gameOf,
  parseChallenge,
  pickDaily,
  playGuess,
  restoreRound,
  statusOf,
} from 'raadgever/play';
import { planMove, playMove, restoreShow, viewShow } from 'raadgever/show';
import { SHOW_WORDS } from './words.js';

interface Stored {
  games: { rules: Rules; link: string; round: unknown }[];
  shows: unknown[];
  list: WordList;
}

const stored: Stored = JSON.parse(readFileSync('stored.json', 'utf8'));
const digest = (words: readonly string[]): string =>
  createHash('sha256').update(words.join()).digest('base64');
const DAYS = Array.from({ length: 200 }, (_, step) => dayOf(new Date(2026, 0, 1 + step * 19, 12)));

const games = stored.games.map(async ({ rules, link, round: saved }) => {
  const round = restoreRound(saved);
  const ended = playGuess(round, round.secret, makeList([round.secret], rules));
  const pool = await loadDailyWords(rules);
  const dailies = DAYS.map((day) => pickDaily(rules, pool, day));
  return {
    challenge: parseChallenge(link),
    round: [round, gameOf(round).turns, statusOf(ended)],
    daily: [
      dailySeries(rules),
      dailies[0],
      digest(pool),
      digest(dailies.map(({ number, secret }) => number + secret)),
    ],
  };
});

const shows = stored.shows.map(async (saved) => {
  const show = restoreShow(saved);
  const view = viewShow(show);
  if (show.stage === 'end') return { view };
  return { view, next: playMove(show, (await planMove(view, SHOW_WORDS)).move, SHOW_WORDS) };
});

// With so little effort, only the list's book knows these words.
const solver = await createSolver(stored.list);
const lingo = makeRules('lingo', { length: 4, maxGuesses: 6 });
const books: unknown[] = [];
for (const start of ['ij', 'b', 'k', 't']) {
  const { quality, suggestions } = await solver.suggest(
    { rules: lingo, turns: [], start },
    { effort: 0.001, top: 1 },
  );
  books.push({ quality, word: suggestions[0]?.word });
}
// Where games are lost, the book's words may be weighed anew.
for (const [opening, game] of Object.entries({
  'normal 6 *': { rules: makeRules('woordkraker', { length: 4 }), turns: [] },
  'hard 5 m': { rules: makeRules('lingo', { length: 4, hard: true }), turns: [], start: 'm' },
})) {
  const { suggestions } = await solver.suggest(game, { effort: 0.001, top: 1 });
  const entry = stored.list.book?.split('\n').find((line) => line.startsWith(opening));
  books.push({ opening, isFromBook: entry?.includes(` ${suggestions[0]?.word}:`) });
}
solver.dispose();

console.log(JSON.stringify({ games: await Promise.all(games), shows: await Promise.all(shows), books }));
