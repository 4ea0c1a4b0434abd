import {
  checkGuess,
  editList,
  type Game,
  LANGUAGES,
  type ListOptions,
  makeList,
  makeRules,
  RaadgeverError,
  type Rules,
  splitWord,
  type WordList,
} from '@raadgever/engine';
import { notice } from '../output/streams.js';
import { plural } from '../output/text.js';
import { ListFile } from './list-file.js';
import type { AdviceFlags, GameOptions } from './options.js';
import { rulesOf, startOf } from './rules.js';

export interface Setup {
  /** The game before its first turn. */
  readonly game: Game;
  readonly list: WordList;
}

/** Undefined when none is shipped for the alphabet or the length. */
async function loadShippedList({ game }: GameOptions, rules: Rules): Promise<WordList | undefined> {
  if (rules.alphabet !== makeRules(game).alphabet) return undefined;
  if (!LANGUAGES[rules.language].lengths.includes(rules.length)) return undefined;
  const { loadList } = await import('@raadgever/engine/lists');
  return loadList(rules);
}

/** Own answers leave no name, book or default of a shipped list. They are familiar where it marks such words. */
function withAnswers(guesses: WordList, answers: WordList): WordList {
  const familiar = guesses.entries.some((entry) => entry.familiar);
  const unseen = new Map(answers.entries.map(({ word, weight }) => [word, { word, weight, familiar }]));
  const entries = guesses.entries.map(({ word, familiar, coarse }) => {
    const answer = unseen.get(word);
    unseen.delete(word);
    return answer ?? { word, weight: 0, familiar, coarse };
  });
  const { length, ij, alphabet, language } = guesses;
  // Usually every answer is among the guesses, and the entries are still in order.
  return unseen.size === 0
    ? { length, ij, alphabet, language, entries }
    : makeList([...entries, ...unseen.values()], { length, ij, alphabet, language });
}

/** The game took its answers, so those that the list lacks join it. */
function findUnlisted(file: ListFile | undefined, words: readonly string[], list: WordList): string[] {
  if (!file) return [];
  const listed = new Set(list.entries.map(({ word }) => word));
  const unlisted = words.filter((word) => !listed.has(word));
  if (unlisted.length > 0)
    notice(`${file.path}: added ${plural(unlisted.length, 'word')} that the list lacks.`);
  return unlisted;
}

/**
 * Turns the options into rules, a word list and what is known of the answers. `words` are those on the
 * command line. `otherFile` settles the length when nothing else does.
 */
export async function setUp(
  options: GameOptions & AdviceFlags,
  words: readonly string[] = [],
  otherFile?: ListFile,
): Promise<Setup> {
  const { encoding, weights = false } = options;
  const open = (path: string | undefined, how?: ListOptions): ListFile | undefined =>
    path === undefined ? undefined : new ListFile(path, { encoding, ...how });
  const answers = open(options.answers, { weights });
  const guesses =
    options.guesses === options.answers
      ? answers
      : open(options.guesses, { ...(!answers && { weights }), merge: true });
  if (weights && !answers && !guesses)
    throw new RaadgeverError('bad-argument', '--weights needs a file from --answers or --guesses.');
  const onlyFile = open(options.only, { merge: true });
  const [likelyFile, pastFile] = [open(options.likely), open(options.past)];
  const files = guesses || answers ? [guesses, answers] : [onlyFile, likelyFile, pastFile, otherFile];
  const rules = rulesOf(
    options,
    words,
    files.filter((file) => file !== undefined),
  );

  const playable = guesses ? guesses.read(rules) : await loadShippedList(options, rules);
  const possible = answers?.read(rules);
  const whole = playable && possible ? withAnswers(playable, possible) : (playable ?? possible);
  if (!whole)
    throw new RaadgeverError(
      'bad-argument',
      `No list of ${rules.length} tiles is shipped for this game${options.alphabet ? ' and --alphabet' : ''}: give yours with --guesses.`,
    );

  const [only, likely, past] = [onlyFile, likelyFile, pastFile].map((file) => file?.words(rules));
  const accepted = only ? editList(whole, { only }) : whole;
  const add = [
    ...findUnlisted(likelyFile, likely ?? [], accepted),
    // Own answers, and the accepted words, say all that can be played today.
    ...findUnlisted(answers || only ? undefined : pastFile, past ?? [], accepted),
    ...(options.add ?? []),
  ];
  const list =
    add.length > 0 || options.remove ? editList(accepted, { add, remove: options.remove }) : accepted;
  const prior = (likely ?? past) && { likely: likely && [...likely, ...(options.add ?? [])], past };
  return { game: { rules, turns: [], start: startOf(options, rules), prior }, list };
}

/** Where the game gives the first tile and --start does not, it is that of `word`. */
export function startingLike(game: Game, word: string): Game {
  return game.rules.firstTileGiven ? { ...game, start: game.start ?? splitWord(word, game.rules)[0] } : game;
}

/** A word to open with, in its plain spelling. */
export function checkOpener(opener: string, { game, list }: Setup): string {
  const word = checkGuess(game, opener);
  if (list.entries.some((entry) => entry.word === word)) return word;
  throw new RaadgeverError(
    'not-in-list',
    `The first word "${word}" is not in the list; --add puts it there.`,
  );
}

/** The words that may be played as the first guess. */
export function playableWords({ game: { start }, list }: Setup): string[] {
  const words = list.entries.map(({ word }) => word);
  return start === undefined ? words : words.filter((word) => splitWord(word, list)[0] === start);
}
