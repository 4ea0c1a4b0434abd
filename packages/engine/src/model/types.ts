import type { Language } from './languages.js';

export type { Language };

/** The side from which a game hands out the yellows of a repeated tile. */
export type YellowOrder = 'left' | 'right';

/** The rules of one game. Presets and custom games set the same fields. */
export interface Rules {
  readonly language: Language;
  /** Tiles in a word, 4 to 8. */
  readonly length: number;
  readonly maxGuesses: number;
  /** Whether `ij` is one tile. */
  readonly ij: boolean;
  /** Whether the game reveals the first tile, which every guess must then start with. */
  readonly firstTileGiven: boolean;
  /** Every guess keeps the greens in place and holds the yellows. */
  readonly hard: boolean;
  /** Every guess must fit all that is known. It turns `hard` on too. */
  readonly strict?: boolean;
  /**
   * With `left`, a row that has its yellows on the right is impossible. Any other game takes a row in either
   * order, and colours from the left unless this says `right`.
   */
  readonly yellows?: YellowOrder;
  /** The tiles beyond a to z, by default the language's. Greek or Cyrillic letters replace a to z. */
  readonly alphabet?: string;
}

/** `!` right place, `?` elsewhere in the word, `.` not (or no more) in the word. */
export type Mark = '!' | '?' | '.';

export interface Turn {
  readonly guess: string;
  /** A result word: one mark for each tile. */
  readonly result: string;
}

/** A tile that the game revealed without a guess, such as Lingo's bonus letter. */
export interface KnownTile {
  /** Counts from 0. */
  readonly position: number;
  readonly tile: string;
}

/** A game is plain JSON and is passed whole. Undo is a shorter `turns`. */
export interface Game {
  readonly rules: Rules;
  readonly turns: readonly Turn[];
  /** The given first tile. Where the rules give one and this is absent, a green first tile stands in. */
  readonly start?: string;
  readonly known?: readonly KnownTile[];
  readonly prior?: Prior;
}

/** What the player knows of a game's answers. It changes how likely words are, never which are possible. */
export interface Prior {
  /** The game's answers, all equally likely. Every other word stays possible, but only just. */
  readonly likely?: readonly string[];
  /** Words that have been the answer, and are much less likely to be so again. */
  readonly past?: readonly string[];
}

/** `safe` wins first and counts guesses second, `fast` counts only guesses, `balanced` puts a price on a loss. */
export type Aim = 'balanced' | 'safe' | 'fast';

/** The words that may be suggested. */
export type Vocabulary = 'familiar' | 'all';

export interface WordEntry {
  readonly word: string;
  /** How likely the word is as an answer: a whole number up to 10,000. A word of weight 0 is only a guess. */
  readonly weight: number;
  /** The dictionary capitalises it. */
  readonly name?: boolean;
  /** Common and inoffensive, so fit to be picked as a secret. */
  readonly common?: boolean;
  /** An ordinary speaker knows it, however unlikely it is as an answer. */
  readonly familiar?: boolean;
}

/** The words of one length, as plain data: sorted by tile, without repeats, and never changed. */
export interface WordList {
  readonly length: number;
  readonly ij: boolean;
  /** As in `Rules`. */
  readonly alphabet?: string;
  readonly entries: readonly WordEntry[];
  /** For a call that names neither. Without this they are `safe` and `all`. */
  readonly defaults?: { readonly aim: Aim; readonly vocabulary: Vocabulary };
  /** Opening moves in a private format. They count as results only for the exact list they were made for. */
  readonly book?: string;
}

/** The three tables of the classic method. Tiles are numbered as in the game's `Alphabet`. */
export interface Tables {
  /** For each position, a mask of the tiles that may stand there. `allows` reads one of any size. */
  readonly allowed: readonly number[];
  /** For each tile, the least number of times it occurs. */
  readonly least: readonly number[];
  /** For each tile, the most times it may occur. */
  readonly most: readonly number[];
}

/** A change to the colours of one row that brings words back. */
export interface Repair {
  /** Counts from 1. */
  readonly turn: number;
  readonly result: string;
  /** The words that fit after the change. */
  readonly count: number;
  /** The tiles whose colour changes. */
  readonly changes: number;
  /** Present when further rows must change too. `count` and `changes` then cover all the rows. */
  readonly also?: readonly { readonly turn: number; readonly result: string }[];
}
