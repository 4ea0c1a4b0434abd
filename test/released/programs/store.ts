// Prints what a user's program would have stored. Only the recording runs it.
import { makeRules, PRESETS, type PresetName, type Rules } from 'raadgever';
import { loadDailyWords, loadList } from 'raadgever/lists';
import { makeChallenge, playGuess, startRound } from 'raadgever/play';
import { planMove, playMove, type Show, startShow, viewShow } from 'raadgever/show';
import { SHOW_WORDS } from './words.js';

const games = (Object.keys(PRESETS) as PresetName[]).flatMap((name) =>
  [4, 5, 6, 7, 8].map((length) => makeRules(name, { length, hard: length === 7, maxGuesses: length + 1 })),
);

async function playedWith(rules: Rules): Promise<unknown> {
  const [list, pool] = [await loadList(rules), await loadDailyWords(rules)];
  // A guess with a repeated letter tells the two orders of yellows apart.
  const guess = pool.find((word) => /^[^i](.)\1/.test(word))!;
  const secret = pool.findLast((word) => word[0] === guess[0])!;
  return {
    rules,
    link: makeChallenge({ rules, secret }),
    round: playGuess(startRound(rules, list, { secret }), guess, list),
  };
}

const shows = new Map<string, Show>();
const teams = [
  { name: 'Een', strength: 'medium' },
  { name: 'Twee', strength: 'medium' },
] as const;
for (let show = startShow({ teams, seed: 1, rules: { questionBalls: 3 } }, SHOW_WORDS); ;) {
  shows.set(`${show.stage} ${show.final !== null}`, show);
  if (show.stage === 'end') break;
  const { move, afterMs } = await planMove(viewShow(show), SHOW_WORDS);
  const later = playMove(show, { type: 'wait', ms: afterMs }, SHOW_WORDS);
  show = later.stage === show.stage ? playMove(later, move, SHOW_WORDS) : later;
}

const list = await loadList({ language: 'nl', ij: true, length: 4 });
console.log(
  JSON.stringify({ games: await Promise.all(games.map(playedWith)), shows: [...shows.values()], list }),
);
