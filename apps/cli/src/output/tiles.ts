import { type Mark, type Rules, splitWord, type Turn } from '@raadgever/engine';
import picocolors from 'picocolors';

export const isTerminal: boolean = process.stdout.isTTY === true;

// On its own picocolors would colour a pipe too, wherever CI or FORCE_COLOR is set.
export const colours = picocolors.createColors(isTerminal && picocolors.isColorSupported);

function paint(text: string, mark: Mark, { firstTileGiven }: Rules): string {
  if (mark === '?') return colours.bgYellow(colours.black(text));
  if (mark === '.') return colours.bgBlackBright(colours.whiteBright(text));
  return firstTileGiven ? colours.bgRed(colours.whiteBright(text)) : colours.bgGreen(colours.black(text));
}

/** A row as coloured tiles, followed by its result word so that it reads without colour too. */
export function showTurn({ guess, result }: Turn, rules: Rules): string {
  const tiles = splitWord(guess, rules);
  if (!colours.isColorSupported) return `${tiles.join('')} ${result}`;
  const painted = tiles.map((tile, at) =>
    paint(` ${tile === 'ß' ? 'ẞ' : tile.toUpperCase()}`.padEnd(3), result[at] as Mark, rules),
  );
  return `${painted.join(' ')}  ${result}`;
}
