import {
  type ErrorCode,
  type ListOptions,
  type ParsedList,
  parseList,
  parseWordLines,
  RaadgeverError,
  type Spelling,
  type WordLine,
} from '@raadgever/engine';
import { noticeForeignLetters, offerAlphabet } from '../output/letters.js';
import { notice } from '../output/streams.js';
import { plural } from '../output/text.js';
import { readFile } from './file.js';

const WAYS_ON: Partial<Record<ErrorCode, string>> = {
  'bad-encoding': ' Save it as UTF-8, or name its encoding, such as --encoding windows-1252.',
  'binary-file': ' UTF-16 without a byte order mark needs --encoding utf-16le or utf-16be.',
};

/** A user's word list. It is read once, as it may be a pipe, and every error names it. */
export class ListFile {
  readonly path: string;
  readonly #bytes: Buffer;
  readonly #options: ListOptions;
  #parsed: ParsedList | undefined;

  constructor(path: string, options: ListOptions) {
    this.#options = options;
    this.path = path;
    this.#bytes = readFile(path, 'bad-list');
  }

  parse(spelling: Spelling): ParsedList {
    if (this.#parsed && this.#parsed.list.length === spelling.length) return this.#parsed;
    return (this.#parsed = this.#naming(spelling, () => parseList(this.#bytes, spelling, this.#options)));
  }

  /** The words of each line, and one of them that has the commonest length. */
  lines(spelling: Spelling): { lines: WordLine[]; typical: string } {
    return this.#naming(spelling, () => {
      const lines = parseWordLines(this.#bytes, spelling, this.#options);
      const { list } = parseList(lines.flatMap(({ words }) => words).join('\n'), spelling);
      return { lines, typical: list.entries[0]!.word };
    });
  }

  #naming<Result>(spelling: Spelling, read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof RaadgeverError)) throw error;
      const offer = WAYS_ON[error.code] ?? offerAlphabet(spelling, [...String(error.details.letters ?? '')]);
      throw new RaadgeverError(error.code, `${this.path}: ${error.message}${offer}`, error.details);
    }
  }

  /** Parses, and leaves a notice of what was skipped that names up to `named` entries. */
  read(spelling: Spelling, named: number = 3): ParsedList['list'] {
    const { list, skipped, examples, foreign, figures } = this.parse(spelling);
    const counts = [
      skipped['other-length'] && `${skipped['other-length']} of another length than ${list.length} tiles`,
      skipped.unplayable &&
        `${skipped.unplayable} unplayable (with a space, hyphen, digit or anything else that is no tile)`,
      skipped.repeat && plural(skipped.repeat, 'repeat'),
      skipped.title && plural(skipped.title, 'title or total line'),
    ].filter(Boolean);
    const such = examples.slice(0, named).map((entry) => JSON.stringify(entry));
    const among = such.length > 0 ? ` Among them: ${such.join(', ')}.` : '';
    if (counts.length > 0) notice(`${this.path}: skipped ${counts.join(', ')}.${among}`);
    noticeForeignLetters(foreign, spelling, `${this.path}: `);
    if (this.#options.weights && figures !== 'used') {
      const message = `${this.path}: --weights needs one number beside each word, or a header with a column such as word and one such as weight, frequency or count.`;
      throw new RaadgeverError('bad-list', message);
    }
    // Only the file that gives the answers is opened with `weights` set.
    const offer = this.#options.weights === false ? ' --weights weighs the answers by them.' : '';
    if (figures === 'unused') notice(`${this.path}: the numbers beside the words are not used.${offer}`);
    return list;
  }

  /** The words alone, for an option that has no use for weights. */
  words(spelling: Spelling): string[] {
    const { entries } = this.read(spelling);
    if (this.parse(spelling).exported) notice(`${this.path}: only its words are used, not their weights.`);
    return entries.map(({ word }) => word);
  }
}
