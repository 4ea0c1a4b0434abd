import { makeHouseRules, type Show, type ShowView, startShow, viewShow } from '@raadgever/engine/show';
import { expect, test } from 'vitest';
import { missesOf, PEOPLE, play, words } from '../../../../e2e/support/seeded-shows';
import nl from '../messages/nl';
import { commentOn } from './commentary';
import { speechOn, spellOut } from './speech';

interface Moment {
  before: ShowView;
  now: ShowView;
  /** All that follows. */
  later: ShowView[];
  facts: Record<string, unknown>;
}

const name = ({ teams, turn }: ShowView) => teams[turn].name;
const cardOf = ({ final, teams, turn }: ShowView) => final?.card ?? teams[turn].card;
const ball = ({ drawing }: ShowView) => drawing.balls.at(-1);
const nextWord = ({ now, later }: Moment) => later.find(({ round }) => round === now.round + 1);
const plays = ({ now, facts }: Moment) => now.stage === 'word' && name(now) === facts.team;
const gained = ({ before, now, facts }: Moment) =>
  name(now) === facts.team && now.teams[now.turn].money - before.teams[now.turn].money === facts.money;
const fouled =
  (reason: string) =>
  ({ before, now, facts }: Moment) =>
    (now.stage === 'puzzle-over'
      ? reason === 'pass' && now.clockMs !== 0
      : now.board.foul?.reason === reason) && facts.team === name(before);
const finalPlayed = ({ now, later, facts }: Moment) =>
  later[0].board.found.length === facts.length && name(later.at(-1)!) === name(now);

/** What each line of the host claims. */
const CLAIMS: Record<string, (moment: Moment) => unknown> = {
  turn: plays,
  thinks: (moment) => plays(moment) && moment.now.teams[moment.now.turn].strength,
  attempt: ({ now, facts }) =>
    facts.attempt === now.board.game.turns.length + 1 && facts.attempt <= facts.attempts,
  ...Object.fromEntries(Object.keys(nl.say.fouls).map((reason) => [`fouls.${reason}`, fouled(reason)])),
  takesOver: (moment) => plays(moment) && moment.before.turn !== moment.now.turn,
  lastChance: (moment) => plays(moment) && moment.later[0].stage === 'word-over',
  bonus: ({ now, facts }) => now.board.found[now.board.takeover!.bonus!] === facts.letter,
  noBonus: ({ before, now }) => now.board.game.known!.length === before.board.game.known!.length,
  confer: ({ now }) => now.board.takeover,
  allMissed: ({ now }) => now.board.game.turns.length === now.rules.attempts,
  solved: ({ now, facts }) =>
    now.stage === 'word-over'
      ? now.board.game.turns.at(-1)!.guess === facts.word
      : now.puzzle.namedBy === now.turn,
  earns: gained,
  earnsBall: ({ now, later }) =>
    later.find(({ stage }) => stage === 'draw')!.drawing.left >= now.final!.solved,
  earnsCard: (moment) =>
    gained(moment) &&
    nextWord(moment)?.teams[moment.now.turn].card.crossed.length === moment.now.rules.crossed,
  unsolved: ({ now }) => !now.board.solved,
  timeUp: ({ now, later }) => now.clockMs === 0 && !(now.final && later[0].stage === 'word'),
  wordWas: ({ now, facts }) => now.board.answer === facts.word,
  nobodyScores: ({ before, later }) =>
    before.teams.every(({ money }, side) => money === later[0].teams[side].money),
  draws: ({ now, later, facts }) => name(now) === facts.team && later[0].drawing.balls.length === 1,
  ballsLeft: ({ now, later, facts }) =>
    facts.count === now.drawing.left && later[0].drawing.balls.length === now.drawing.balls.length + 1,
  drawingOver: ({ later }) => !/draw|pick/.test(later[0].stage),
  lingo: ({ now }) => cardOf(now).line.length >= 5,
  red: ({ now }) => ball(now) === 'red',
  turnPasses: (moment) => nextWord(moment) && name(nextWord(moment)!) === moment.facts.team,
  green: ({ now, later }) =>
    ball(now) === 'green' && later[0].drawing.balls.length > now.drawing.balls.length,
  question: ({ now }) => ball(now) === 'question',
  picks: ({ now, later }) => cardOf(later[0]).crossed.length === cardOf(now).crossed.length + 1,
  crossed: ({ before, now, facts }) =>
    !cardOf(before).crossed.includes(facts.number) && cardOf(now).crossed.includes(facts.number),
  puzzle: ({ now }) => now.puzzle.namedBy === null,
  puzzleTry: ({ now, later, facts }) =>
    later[0].stage === 'puzzle-over' && facts.money === now.rules.puzzlePrize,
  puzzleMiss: ({ now }) => now.puzzle.namedBy === null,
  puzzleStays(moment) {
    const solved = moment.later.findIndex(
      ({ stage, board, final }) => stage === 'word-over' && board.solved && !final,
    );
    return (
      nextWord(moment) && (solved < 0 || moment.later.slice(solved).some(({ stage }) => stage === 'puzzle'))
    );
  },
  puzzleGone: (moment) => !nextWord(moment),
  finalists: ({ now, facts }) =>
    name(now) === facts.team && now.teams[now.turn].money > now.teams[1 - now.turn].money,
  finalistsByLot: ({ now }) => now.teams[0].money === now.teams[1].money,
  timedFinal: (moment) => finalPlayed(moment) && moment.later[0].clockMs === moment.facts.seconds * 1000,
  untimedFinal: (moment) => finalPlayed(moment) && moment.later.at(-1)!.final!.played === moment.facts.words,
  winner: ({ now, later, facts }) => later.length === 0 && facts.money === now.teams[now.turn].money,
  finalWon: ({ now }) => cardOf(now).line.length > 0,
  finalLost: ({ now }) => cardOf(now).line.length === 0,
};

/** A show in which the teams do anything, as a fixed sequence decides. */
function seededShow(seed: number): ShowView[] {
  let state = seed + 1;
  const oneOf = <Item>(items: readonly Item[]): Item =>
    items[(state = (state * 48_271) % 2_147_483_647) % items.length];
  const rules = makeHouseRules({
    words: oneOf([1, 2, 4]),
    tieWords: oneOf([1, 2]),
    crossed: 12,
    puzzlePrize: oneOf([25, 100]),
    lastChance: oneOf([true, true, false]),
    finalSeconds: oneOf([30, null]),
    untimedFinalWords: 4,
  });
  const teams = [PEOPLE[0], { ...PEOPLE[1], ...oneOf([{}, { strength: 'easy' as const }]) }] as const;
  const guess = (word: string) => ({ type: 'guess', word });
  const giveUp = [{ type: 'pass' }, { type: 'wait', ms: 30_000 }];
  const names = words.list.entries.filter((entry) => entry.name);
  const skill = oneOf([0, 2, 12]);

  function moveIn(show: Show, view: ShowView) {
    const { secret, guesses } = show.board;
    if (show.stage === 'puzzle') return oneOf([...giveUp, guess('raadsel'), guess(show.puzzle.secret)]);
    if (show.stage === 'pick') return { type: 'pick', number: cardOf(view).tub[0] };
    if (show.stage !== 'word') return { type: show.stage === 'draw' ? 'draw' : 'next' };
    const name = names.find(({ word }) => word[0] === secret[0])?.word ?? '';
    const fouls = [
      secret.slice(0, 3),
      secret[0].padEnd(secret.length, 'q'),
      `q${secret.slice(1)}`,
      name,
      guesses[0] ?? '',
    ];
    const foul = oneOf([...fouls.map(guess), ...giveUp.slice(0, show.clockMs === null ? 1 : 2)]);
    const kind = oneOf(['foul', 'miss', 'miss', 'miss', ...Array(skill).fill('hit')]);
    return kind === 'foul' ? foul : guess(kind === 'hit' ? secret : oneOf(missesOf(show)));
  }

  let show = startShow({ teams, seed, rules }, words);
  const views = [viewShow(show)];
  while (show.stage !== 'end') views.push(viewShow((show = play(show, moveIn(show, views.at(-1)!)))));
  return views;
}

test('every line of the host holds for what follows, in 150 seeded shows', { timeout: 120_000 }, () => {
  const heard = new Set<string>();
  const untrue: string[] = [];
  for (let seed = 0; seed < 150; seed++) {
    const views = seededShow(seed);
    for (const [index, now] of views.entries()) {
      const said: [string, Moment['facts']][] = [];
      const say = (key: string, facts = {}) => `<${said.push([key, facts]) - 1}>`;
      const { headline, detail } = commentOn(now, { say, write: String, euros: Number as never });
      for (const [, line] of `${headline}${detail}`.matchAll(/<(\d+)>/g)) {
        const [key, facts] = said[Number(line)];
        heard.add(key);
        const moment = { before: views[index - 1], now, later: views.slice(index + 1), facts };
        if (!CLAIMS[key](moment)) untrue.push(`${key} in show ${seed} at step ${index}`);
      }
    }
  }
  expect(untrue).toEqual([]);
  const lines = Object.entries(nl.say).flatMap(([key, line]) =>
    typeof line === 'string' ? key : Object.keys(line).map((part) => `${key}.${part}`),
  );
  expect([...heard].sort()).toEqual(lines.sort());
});

test('the voice spells ij as one tile, and says words and money as they sound', () => {
  expect(spellOut('ijsbox')).toBe('ijsbox. lange ij, s, b, o, x.');
  expect(spellOut('bijou')).toBe('bijou. b, i, j, o, u.');
  const show = startShow({ teams: [PEOPLE[0], PEOPLE[1]], seed: 1 }, words);
  const solved = viewShow(play(show, { type: 'guess', word: show.board.secret }));
  expect(speechOn(solved)).toBe(`${solved.board.answer} is goed! 25 euro voor Tegeltjes.`);
  expect(speechOn(viewShow(play(show, { type: 'guess', word: missesOf(show)[0] })))).toBeUndefined();
});
