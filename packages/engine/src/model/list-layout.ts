import { fold } from './tiles.js';

export interface Layout {
  /** The text of each entry, without quotes, flags and figures. Not every entry is a playable word. */
  readonly entries: readonly string[];
  /** The number of title and comment lines. */
  readonly titles: number;
}

const PLAIN = /^[a-z{]+$/;
const SEPARATOR = /[,;\t]/;
const QUOTED = /^["'“‘].*["'”’]$/;
const NUMBER = /^[-+]?\d+([.,]\d+)?%?$/;
const TITLE_WORD =
  /^(words?|woord(en)?|answers?|antwoord(en)?|guess(es)?|secrets?|solutions?|oplossing(en)?|list|lijst|title|titel|lingo|woo?rdle|dutch|english|engels)$/;
/** The rows from which the form of a file is judged. */
const SAMPLE_ROWS = 100;
/** Enough words in order to tell a sorted list from chance. */
const SORTED_RUN = 5;
/** How far down the header of a table is looked for. */
const HEADER_ROWS = 6;
const LONGEST_HEADER = 1000;

function cleanCell(cell: string): string {
  const trimmed = cell.trim();
  const unquoted = QUOTED.test(trimmed) ? trimmed.slice(1, -1) : trimmed;
  // Hunspell puts a word's flags after a slash.
  const slash = unquoted.indexOf('/');
  return (slash < 0 ? unquoted : unquoted.slice(0, slash)).trim();
}

function splitLine(line: string): string[] {
  if (!SEPARATOR.test(line)) return [cleanCell(line)].filter(Boolean);
  // A number beside a word is its rank or its count.
  return line
    .split(SEPARATOR)
    .map(cleanCell)
    .filter((cell) => cell !== '' && !NUMBER.test(cell));
}

/** By first letter. Words that start with ij are sorted under i by some and after z by others. */
function isSorted(rows: readonly (readonly string[])[]): boolean {
  const initials = rows
    .map(([cell]) => fold(cell!))
    .filter((word) => !/^(ij|\{)/.test(word))
    .map((word) => word.charAt(0));
  return initials.every((initial, index) => index === 0 || initials[index - 1]! <= initial);
}

/** A title that is one word, such as `woord`, could be the first entry. It must stand out to be a title. */
function isTitle(rows: readonly (readonly string[])[]): boolean {
  const [first, ...rest] = rows.slice(0, SAMPLE_ROWS);
  if (!first || rest.length === 0) return false;
  const names = first.slice(0, LONGEST_HEADER).map((name) => fold(name));
  const hasTitleWord = names.some((name) => TITLE_WORD.test(name));
  if (first.length > 1) {
    return rest.every((row) => row.length === 1) && (hasTitleWord || names.some((name) => !PLAIN.test(name)));
  }
  if (NUMBER.test(first[0]!)) return true;
  if (!hasTitleWord) return false;
  const isLowerCase = (row: readonly string[]): boolean => row[0] === row[0]!.toLowerCase();
  if (!isLowerCase(first) && rest.every(isLowerCase)) return true;
  return rest.length >= SORTED_RUN && isSorted(rest) && !isSorted([first, rest[0]!]);
}

/**
 * An entry with a space is not playable, so spaces only separate when the whole file says so: most lines
 * pair a word with a number, or hold a run of equally long words.
 */
function spacesSeparate(lines: readonly string[]): boolean {
  const sample = lines.slice(0, SAMPLE_ROWS);
  const spaced = sample.filter((line) => {
    const parts = line.split(/ +/, SAMPLE_ROWS);
    if (parts.length === 2) return NUMBER.test(parts[1]!) || /^\d+[.)]?$/.test(parts[0]!);
    return (
      parts.length > 2 &&
      parts.every((part) => part.length > 3 && Math.abs(part.length - parts[0]!.length) < 2)
    );
  });
  return spaced.length > sample.length / 2;
}

/** Splits a line of CSV, in which a quoted cell may hold the separator. */
function splitRecord(line: string, separator: string): string[] {
  if (!line.includes('"')) return line.split(separator);
  return line
    .split('"')
    .map((part, index) => (index % 2 === 1 ? part.replaceAll(separator, ' ') : part))
    .join('')
    .split(separator);
}

/** A spreadsheet with a column named `woord` or the like, beside columns that hold something else. */
function readColumn(lines: readonly string[]): Layout | undefined {
  for (const [row, line] of lines.slice(0, HEADER_ROWS).entries()) {
    const separator = SEPARATOR.exec(line)?.[0];
    if (!separator || line.length > LONGEST_HEADER) continue;
    const names = splitRecord(line, separator).map(cleanCell);
    const column = names.findIndex((name) => TITLE_WORD.test(fold(name)));
    if (column < 0 || names.some((name) => NUMBER.test(name))) continue;
    const records = lines.slice(row + 1);
    const others = records.slice(0, SAMPLE_ROWS).flatMap((record) =>
      splitRecord(record, separator)
        .map(cleanCell)
        .filter((cell, at) => cell && at !== column),
    );
    if (others.filter((cell) => PLAIN.test(fold(cell))).length >= others.length * 0.75) continue;
    const entries = records
      .map((record) => cleanCell(splitRecord(record, separator)[column] ?? ''))
      .filter(Boolean);
    const totals = Number(
      /^totaa?l$/i.test(entries.at(-1) ?? '') && !isSorted(entries.slice(-2).map((entry) => [entry])),
    );
    return { entries: entries.slice(0, entries.length - totals), titles: row + 1 + totals };
  }
  return undefined;
}

function readLoose(lines: readonly string[]): Layout {
  const isSpaced = spacesSeparate(lines);
  const firstRows: string[][] = [];
  const entries: string[] = [];
  for (const line of lines) {
    const row = splitLine(isSpaced ? line.replace(/^\d+[.)] /, '').replaceAll(' ', '\t') : line);
    if (row.length > 0 && firstRows.length < SAMPLE_ROWS) firstRows.push(row);
    for (const cell of row) entries.push(cell);
  }
  return isTitle(firstRows)
    ? { entries: entries.slice(firstRows[0]!.length), titles: 1 }
    : { entries, titles: 0 };
}

/** The usual file, a word a line and nothing else, needs none of the passes over every line. */
function readClean(text: string): Layout {
  const words = text.trim().split(/[\r\n]+/);
  const titles = Number(isTitle(words.slice(0, SAMPLE_ROWS).map((word) => [word])));
  return { entries: words.slice(titles), titles };
}

/** Finds the entries in a list that was typed, saved from a spreadsheet or taken from a dictionary. */
export function readLayout(text: string): Layout {
  if (!/[^a-zA-Z{À-ſ\r\n]/.test(text)) return readClean(text);
  // eslint-disable-next-line no-control-regex -- old DOS files end in Ctrl-Z
  const visible = text.replace(/[\x1a\u00ad\u200b\u2060\ufeff]/g, '').trim();
  const isJsonArray = visible.startsWith('[') && visible.endsWith(']');
  const all = (isJsonArray ? visible.slice(1, -1) : visible)
    .split(/[\n\r\f\v\u0085\u2028\u2029]+/)
    .filter((line) => line.trim() !== '');
  const lines = all.filter((line) => !line.trimStart().startsWith('#'));
  const { entries, titles } = readColumn(lines) ?? readLoose(lines.map((line) => line.trim()));
  return { entries, titles: titles + all.length - lines.length };
}
