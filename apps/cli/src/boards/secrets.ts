import { joinTiles, RaadgeverError, splitWord, type WordLine, type WordList } from '@raadgever/engine';
import { notice } from '../output/streams.js';
import { plural } from '../output/text.js';

function plainSpelling(secret: string, list: WordList): string | undefined {
  try {
    return joinTiles(splitWord(secret, list), list);
  } catch (error) {
    if (error instanceof RaadgeverError) return undefined;
    throw error;
  }
}

/** The answers of each game in the file at `path`. A title, or a game that cannot be played, gets a notice. */
export function playableGames(
  path: string,
  lines: readonly WordLine[],
  boards: number,
  list: WordList,
): string[][] {
  const playable = new Set<string | undefined>(list.entries.map(({ word }) => word));
  return lines.flatMap(({ line, words }, index) => {
    const secrets = words.map((word) => plainSpelling(word, list));
    const foreign = words.find((_, board) => !playable.has(secrets[board]));
    if (words.length === boards) {
      if (foreign === undefined) return [secrets as string[]];
      notice(`Skipped the game on line ${line}: ${JSON.stringify(foreign.slice(0, 40))} is not playable.`);
    } else if (index === 0 && foreign !== undefined && lines[1]?.words.length === boards) {
      notice(`${path}: skipped line ${line} as a title.`);
    } else {
      const message = `${path}: Line ${line} has ${plural(words.length, 'word')}; a game of ${boards} boards needs ${boards}.`;
      throw new RaadgeverError('bad-list', message);
    }
    return [];
  });
}
