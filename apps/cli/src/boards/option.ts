import { BOARD_COUNTS, RaadgeverError } from '@raadgever/engine';
import { InvalidArgumentError, Option } from 'commander';

export interface BoardsFlag {
  readonly boards: number;
}

export function boardsOption(): Option {
  return new Option('--boards <n>', 'play 2, 4 or 8 boards at once, with five guesses more than boards')
    .argParser((text) => {
      if ([1, ...BOARD_COUNTS].map(String).includes(text)) return Number(text);
      throw new InvalidArgumentError('It must be 1, 2, 4 or 8.');
    })
    .default(1);
}

/** Throws for the first of these flags that was given. */
export function refuseWithBoards<Flags>(flags: Flags, ...names: (keyof Flags & string)[]): void {
  const given = names.find((name) => flags[name] !== undefined);
  if (given)
    throw new RaadgeverError('bad-argument', `--${given} is for one board, and cannot go with --boards.`);
}
