// A user's program that calls every export of version 1.0.0 with every argument, and prints what it got.
// It has lists of its own, as the shipped ones and the advice on them are free to improve.
import * as engine from 'raadgever';
import * as lists from 'raadgever/lists';
import direct from 'raadgever/lists/nl-ij-5';
import * as play from 'raadgever/play';
import * as show from 'raadgever/show';
import * as worker from 'raadgever/worker';
import { ANSWERS, IJ, PROBES, SHOW_WORDS } from './words.js';

const got: Record<string, unknown> = {};

async function refusal(call: () => unknown): Promise<unknown> {
  try {
    return { accepted: await call() };
  } catch (error) {
    if (!(error instanceof engine.RaadgeverError)) throw error;
    return { name: error.name, code: error.code, details: error.details };
  }
}

const rules = engine.makeRules('woordkraker', { length: 5, maxGuesses: 6 });
const entries: (string | engine.WordEntry)[] = [
  ...ANSWERS,
  ...PROBES.map((word) => ({ word, weight: 0 })),
  { word: 'wafel', weight: 3, common: true },
  { word: 'karel', weight: 1, name: true },
];
const list = engine.makeList(entries, { ij: true, length: 5 });
const opening: engine.Game = { rules, turns: [] };
const game: engine.Game = { rules, turns: [{ guess: 'pater', result: '.!!!!' }] };
const lingo: engine.Game = {
  rules: engine.makeRules('lingo', { length: 5 }),
  turns: [],
  start: 'k',
  known: [{ position: 1, tile: 'a' }],
};
const hard: engine.Game = { ...game, rules: { ...rules, hard: true } };
// Rules that were written out, and not made by this version.
const literal: engine.Rules = {
  language: 'nl',
  length: 5,
  maxGuesses: 6,
  ij: true,
  firstTileGiven: false,
  hard: false,
};

got.constants = { LIMITS: engine.LIMITS, TILES: engine.TILES, PRESETS: engine.PRESETS };
got.rules = (['woordkraker', 'lingo', 'woordle', 'wordle'] as const).map((name) =>
  engine.makeRules(name, { hard: true }),
);
got.colours = [
  engine.judge('kakel', 'taken', rules),
  engine.judge('ijstijd', 'altijd', IJ),
  engine.judge('added', 'dread', { ij: false }),
];
got.hint = engine.hint('spoed', 'depri');
got.tiles = ['IJZER', 'ĳzer', '{zer', 'bijou', 'ruïne', 'mi·jt'].map((word) => engine.splitWord(word, IJ));
got.joined = engine.joinTiles(['m', 'i', 'j', 't', 'ij'], IJ);
got.results = ['gy-bG', '🟩🟨⬛⬜🟧', '!?...'].map((text) => engine.parseResult(text, 5));
got.certainMarks = engine.certainMarks(game, 'later');
got.checkGuess = engine.checkGuess(hard, 'WATER');
got.list = list;
got.edited = engine.editList(list, { add: ['altijd'], remove: ['water'] });
got.exported = [engine.exportList(list), engine.exportList(list, '{')];
const file = 'Woordenlijst\r\nwater\r\nWATER\r\nruïne,kat\r\nab-cd\r\n';
const bytes = new TextEncoder().encode(file);
got.parsed = [file, bytes, bytes.buffer].map((source) => engine.parseList(source, { ij: true, length: 5 }));
const shared = engine.makeShareText(hard, { title: 'Woordkraker', highContrast: true, light: true });
got.share = [shared, engine.parseShareText(shared, 5)];
got.puzzle = engine.findPuzzleWords(SHOW_WORDS.puzzleList, {
  letters: 'winkelboeken',
  placed: [{ position: 0, tile: 'b' }],
});
const own = new engine.RaadgeverError('bad-argument', 'Mine.', { field: 'mine' });
got.error = [own instanceof Error, own.name, own.code, own.message, own.details];

async function use(solver: engine.Solver): Promise<unknown> {
  const { signal } = new AbortController();
  const heard = { advice: false, progress: false, turns: [] as number[] };
  const advice: unknown[] = [];
  for (const strategy of ['tally', 'entropy', 'best', 'exact'] as const) {
    const onAdvice = (): void => void (heard.advice = true);
    advice.push(
      await solver.suggest(game, { strategy, effort: 0.5, top: 2, rate: ['hater'], signal, onAdvice }),
    );
  }
  const played = {
    rules,
    turns: ['pater', 'klauw', 'water'].map((guess) => ({
      guess,
      result: engine.judge(guess, 'water', rules),
    })),
  };
  const results = {
    advice,
    candidates: await solver.candidates(game),
    repairs: await solver.candidates({ rules: literal, turns: [{ guess: 'kater', result: '?!!!!' }] }),
    groups: await solver.groups(game, 'klauw'),
    // Several words are equally good here, and either may come first.
    lingo: (await solver.suggest(lingo, { top: 1 })).suggestions[0]?.outlook,
    hard: await solver.suggest(hard, { top: 1 }),
    tree: await solver.tree(opening, { strategy: 'exact', onProgress: () => void (heard.progress = true) }),
    blind: await solver.tree(opening, { first: 'toren', secrets: ['water', 'regen'], effort: 1, signal }),
    review: await solver.review(played, {
      answer: 'water',
      knownAfter: [],
      top: 1,
      effort: 1,
      signal,
      onTurn: (_, index) => heard.turns.push(index),
    }),
    aborted: await refusal(() => solver.suggest(game, { signal: AbortSignal.abort() })),
    heard,
  };
  solver.dispose();
  return { ...results, disposed: await refusal(() => solver.candidates(game)) };
}

got.solver = await use(await engine.createSolver(list));
const { port1, port2 } = new MessageChannel();
worker.serveSolver(port1, engine.createSolver(list));
got.worker = await use(await worker.connectSolver(port2));
port1.close();

got.refusals = await Promise.all(
  [
    () => engine.makeRules('lingo', { length: 3 }),
    () => engine.splitWord('wat3r', IJ),
    () => engine.judge('kat', 'water', IJ),
    () => engine.parseResult('!!x!!'),
    () => engine.checkGuess(lingo, 'water'),
    () => engine.checkGuess(hard, 'klauw'),
    () => engine.parseList('', IJ),
    () => engine.parseList(new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 1, 2, 3]), IJ),
    () => play.playGuess(play.startRound(rules, list), 'zzzzz', list),
    () => play.parseChallenge('nothing'),
    () => play.restoreRound({}),
    () => show.restoreShow({}),
    () => show.makeHouseRules({ words: 0 }),
  ].map(refusal),
);

const shipped = await lists.loadList({ language: 'nl', ij: true, length: 5 });
got.lists = {
  names: [lists.listName(rules), lists.listName(engine.makeRules('wordle'))],
  shipped: [shipped, direct].map(({ ij, length, entries, book }) => [
    ij,
    length,
    entries.some(({ word, common }) => word === 'water' && common),
    typeof book,
  ]),
  puzzle: (await lists.loadPuzzleWords(12)).entries.some(({ word }) => word === 'woordenschat'),
  daily: (await lists.loadDailyWords(rules)).length,
};

const seeded = play.startRound(lingo.rules, list, { seed: 7, start: 'k', firstGuessGiven: true });
const won = ['pater', 'water'].reduce(
  (round, guess) => play.playGuess(round, guess, list),
  play.startRound(literal, list, { secret: 'water' }),
);
const noon = new Date(2026, 2, 28, 12);
got.play = {
  seeded: [seeded, play.statusOf(seeded), play.gameOf(seeded)],
  won: [won, play.statusOf(won), play.gameOf(won), play.restoreRound(JSON.parse(JSON.stringify(won)))],
  days: [play.dayOf(noon), play.dayOf(play.startOfNextDay(noon))],
  daily: [play.dailySeries(rules), play.pickDaily(rules, ANSWERS, '2026-03-28')],
  challenge: play.parseChallenge(play.makeChallenge({ rules, secret: 'altijd' })),
  statistics: play.makeStatistics(
    [
      { game: play.gameOf(won), day: '2026-03-27' },
      { game: play.gameOf(won), day: '2026-03-28', helped: true },
    ],
    '2026-03-28',
  ),
};

const teams = [
  { name: 'Een', strength: 'easy' },
  { name: 'Twee', strength: 'hard' },
] as const;
const solver = await engine.createSolver(SHOW_WORDS.list);
const moves: show.Plan[] = [];
let running = show.startShow(
  { teams, seed: 5, rules: show.makeHouseRules({ words: 3, finalSeconds: 30 }) },
  SHOW_WORDS,
);
while (running.stage !== 'end') {
  const plan = await show.planMove(show.viewShow(running), SHOW_WORDS, running.final ? {} : { solver });
  const later = show.playMove(running, { type: 'wait', ms: plan.afterMs }, SHOW_WORDS);
  running = later.stage === running.stage ? show.playMove(later, plan.move, SHOW_WORDS) : later;
  moves.push(plan);
}
solver.dispose();
got.show = { HOUSE_RULES: show.HOUSE_RULES, STRENGTHS: show.STRENGTHS, moves, end: show.viewShow(running) };

console.log(JSON.stringify(got));
