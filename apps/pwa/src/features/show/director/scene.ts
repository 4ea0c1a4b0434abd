import type { ShowView } from '@raadgever/engine/show';
import type { Standing } from '../evening';
import type { Hold } from './pacing';

/** All that the studio shows but its clock. It is plain data without a secret, and can go to another window. */
export interface Scene {
  readonly view: ShowView;
  /** Goes up with each moment that the host comments on. */
  readonly cue: number;
  readonly hold: Hold['kind'] | undefined;
  readonly paused: boolean;
  /** The row in play: what the team has typed, or the program has said. */
  readonly tiles: readonly string[];
  /** Set on an attempt that is called out before it is spelt. */
  readonly call: 'awaited' | 'made' | undefined;
  /** The number that is being typed for a question mark. */
  readonly number: number | undefined;
  /** How the two teams stand this evening, once the show has ended. */
  readonly standings: readonly (Standing | undefined)[];
}

/** What the people at the device can do. A second screen has none of it. */
export interface Controls {
  /** Whether they may move. */
  readonly open: boolean;
  /** Whether a real keyboard has been used. */
  readonly realKeyboard: boolean;
  readonly canSplit: boolean;
  /** Takes a key of either keyboard, and says whether it meant something. */
  press(key: string): boolean;
  /** Does what the stage waits for: resume, stop the clock, draw, go on or play again. */
  proceed(): void;
  pass(): void;
  pick(number: number): void;
  skipFinal(): void;
  showKeyboard(): void;
  leave(): void;
}
