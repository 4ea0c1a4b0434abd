export { LOSS_IN_GUESSES } from './aim.js';
export { type Alphabet, alphabetOf, type Spelling, TILES } from './alphabet.js';
export { certainMarks } from './certain.js';
export { decodeText } from './decode.js';
export { type ErrorCode, type ErrorDetails, RaadgeverError } from './errors.js';
export { findWords, type Found, type Search, type SearchedWords } from './find.js';
export { hint, judge } from './judge.js';
export { type KeyboardLayout, type LanguageData, LANGUAGES } from './languages.js';
export { LIMITS } from './limits.js';
export { editList, editsBetween, type ListEdits, makeList } from './list.js';
export { exportList, exportTable } from './list-export.js';
export { type ListOptions, type ParsedList, parseList, type SkipReason } from './list-file.js';
export { type ForeignLetter, suggestAlphabet } from './list-letters.js';
export { parseWordLines, type WordLine } from './list-lines.js';
export { type Outcome, outcomeOf } from './outcome.js';
export { checkGuess } from './position.js';
export { findPuzzleWords, type Puzzle } from './puzzle.js';
export { isWin, parseResult } from './result.js';
export { makeRules, type Preset, type PresetName, PRESETS } from './rules.js';
export { makeShareText, parseShareText, type SharedGame, type ShareOptions } from './share.js';
export { allows } from './tables.js';
export { joinTiles, splitWord } from './tiles.js';
export type {
  Aim,
  Game,
  KnownTile,
  Language,
  Mark,
  Prior,
  Repair,
  Rules,
  Tables,
  Turn,
  Vocabulary,
  WordEntry,
  WordList,
  YellowOrder,
} from './types.js';
