import { decodeText, joinTiles, LIMITS, RaadgeverError, splitWord, type WordList } from '@raadgever/engine';
import { readFile } from '../input/file.js';
import { type GameOptions, type PoolFlags, searchOptionsOf } from '../input/options.js';
import { allowing } from '../input/secrets.js';
import { checkOpener } from '../input/setup.js';
import { withProgress } from '../output/progress.js';
import { notice, print, tell } from '../output/streams.js';
import { plural } from '../output/text.js';
import { summarise } from '../output/tree-summary.js';
import { withSolver } from '../with-solver.js';
import type { BoardsFlag } from './option.js';
import { setUpBoards } from './setup.js';

interface Flags extends GameOptions, PoolFlags, BoardsFlag {
  readonly first?: readonly string[];
  readonly secrets?: string;
}

interface Line {
  /** Counts from 1. */
  readonly line: number;
  readonly secrets: readonly string[];
}

/** A game a line. Commas, semicolons and quotes, as a spreadsheet saves them, count as spaces. */
function readGames(path: string, boards: number): Line[] {
  const bytes = readFile(path, 'bad-list');
  if (bytes.length > LIMITS.fileBytes)
    throw new RaadgeverError('too-large', `${path}: The file has more than ${LIMITS.fileBytes} bytes.`);
  const games = decodeText(bytes)
    .split(/\r\n|\r|\n/)
    .map((text, index) => ({ line: index + 1, secrets: text.replace(/#.*/, '').match(/[^\s,;"]+/g) ?? [] }))
    .filter(({ secrets }) => secrets.length > 0);
  if (games.length === 0) throw new RaadgeverError('empty-list', `${path}: The file holds no game.`);
  const odd = games.find(({ secrets }) => secrets.length !== boards);
  if (!odd) return games;
  const message = `${path}: Line ${odd.line} has ${plural(odd.secrets.length, 'word')}; a game of ${boards} boards needs ${boards}.`;
  throw new RaadgeverError('bad-list', message);
}

function plainSpelling(secret: string, list: WordList): string | undefined {
  try {
    return joinTiles(splitWord(secret, list), list);
  } catch (error) {
    if (error instanceof RaadgeverError) return undefined;
    throw error;
  }
}

function playableGames(games: readonly Line[], list: WordList): string[][] {
  const playable = new Set<string | undefined>(list.entries.map(({ word }) => word));
  return games.flatMap(({ line, secrets }) => {
    const words = secrets.map((secret) => plainSpelling(secret, list));
    const foreign = secrets.find((_, board) => !playable.has(words[board]));
    if (foreign === undefined) return [words as string[]];
    notice(`Skipped the game on line ${line}: ${JSON.stringify(foreign.slice(0, 40))} is not playable.`);
    return [];
  });
}

export async function playBoards(flags: Flags): Promise<void> {
  if (flags.secrets === undefined)
    throw new RaadgeverError(
      'bad-argument',
      '--boards needs --secrets: a file with the answers of a game on each line.',
    );
  const games = readGames(flags.secrets, flags.boards);
  const hasLength = flags.length ?? flags.guesses ?? flags.answers;
  const setup = await setUpBoards(flags, flags.first ?? (hasLength ? [] : games[0]!.secrets.slice(0, 1)));
  const { game } = setup;
  const first = (flags.first ?? []).map((word) =>
    checkOpener(word, { ...setup, game: { ...game, turns: [] } }),
  );
  const secrets = playableGames(games, setup.list);
  if (secrets.length === 0) return tell('0 games: none is playable');
  if (flags.threads > 1) notice('Games of several boards are played on one thread.');
  const tree = await withSolver(allowing(secrets.flat(), setup.list), (solver) =>
    withProgress('Playing', (onProgress) =>
      solver.treeBoards(game, { ...searchOptionsOf(flags), first, secrets, onProgress }),
    ),
  );
  print(tree.games.map((guesses) => guesses.join(',')));
  tell(...summarise(tree, game.rules, first));
}
