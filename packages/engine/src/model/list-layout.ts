import {
  cleanCell,
  previewCells,
  readLooseCells,
  readTableCells,
  type Separator,
  SEPARATORS,
} from './list-cells.js';
import { fold } from './tiles.js';

export interface Layout {
  /** The text of each entry, without quotes, flags and figures. Not every entry is a playable word. */
  readonly entries: readonly string[];
  /** The number of title and comment lines. */
  readonly titles: number;
  readonly separator: Separator | 'space' | 'line';
  /** Whether weights, counts or other numbers stand beside the words. */
  readonly hasFigures: boolean;
  /** The names of a table's columns, in lower case, and the row of each entry. */
  readonly table?: { readonly names: readonly string[]; readonly rows: readonly (readonly string[])[] };
}

const WORD = /^[\p{L}\p{M}{·]+$/u;
const NUMBER = /^[-+]?\d+([.,'\s]\d+)*(e[-+]?\d+)?\s?%?$/i;
const TITLE_WORD =
  /^(words?|woord(en)?|wort(er)?|mots?|palabras?|слово|λεξη|answers?|antwoord(en)?|guess(es)?|secrets?|solutions?|oplossing(en)?|list|lijst|title|titel|lingo|woo?rdle|dutch|english|engels)$/;
export const WEIGHT_NAME =
  /^(weight|gewicht|poids|peso|freq(uency|uentie|uenz|uence)?|frecuencia|haufigkeit|count|aantal|anzahl|probability|kans)(?![a-z])/;
const NOTE_NAME =
  /^(uitleg|betekenis|omschrijving|vertaling|opmerking|categorie|meaning|definition|description|translation|category)$/;
/** The rows from which the form of a file is judged. */
const SAMPLE_ROWS = 100;
/** Enough words in order to tell a sorted list from chance. */
const SORTED_RUN = 5;
/** How far down the header of a table is looked for. */
const HEADER_ROWS = 6;
/** In a longer row, `guess` and `count` are more likely two words of a list. */
const FEW_COLUMNS = 6;

const SEPARATOR_NAMES = Object.keys(SEPARATORS) as Separator[];

/** By first letter. Where ij and accented letters are sorted differs from list to list. */
function isSorted(words: readonly string[]): boolean {
  const initials = words.flatMap((word) => /^(?!ij)[a-z]/.exec(word.toLowerCase()) ?? []);
  return initials.every((initial, index) => index === 0 || initials[index - 1]! <= initial);
}

function isSetApart(title: string, words: readonly string[]): boolean {
  const isLowerCase = (text: string): boolean => text === text.toLowerCase();
  return !isLowerCase(title) && words.every(isLowerCase);
}

/** A title that is one word, such as `woord`, could be the first entry. It must stand out to be a title. */
function isTitle([first, ...rest]: readonly (readonly string[])[]): boolean {
  if (!first || rest.length === 0) return false;
  const hasTitleWord = first.slice(0, SAMPLE_ROWS).some((name) => TITLE_WORD.test(fold(name)));
  if (first.length > 1) {
    return rest.every((row) => row.length === 1) && (hasTitleWord || first.some((name) => !WORD.test(name)));
  }
  const [word, words] = [first[0]!, rest.map((row) => row[0]!)];
  if (NUMBER.test(word)) return true;
  if (!hasTitleWord) return false;
  if (isSetApart(word, words)) return true;
  return words.length >= SORTED_RUN && isSorted(words) && !isSorted([word, words[0]!]);
}

/**
 * An entry with a space is not playable, so spaces only separate when the whole file says so: most lines
 * pair a word with a number, or hold a run of equally long words.
 */
function spacesSeparate(sample: readonly string[]): boolean {
  const spaced = sample.filter((line) => {
    const parts = line.trim().split(/ +/, SAMPLE_ROWS);
    if (parts.length === 2) return NUMBER.test(parts[1]!) || /^\d+[.)]?$/.test(parts[0]!);
    return (
      parts.length > 2 &&
      parts.every((part) => part.length > 3 && Math.abs(part.length - parts[0]!.length) < 2)
    );
  });
  return spaced.length > sample.length / 2;
}

/** The row that names a column of words beside columns that hold something else, or -1. */
function findHeader(sample: readonly (readonly string[])[]): number {
  return sample.slice(0, HEADER_ROWS).findIndex((row, at) => {
    if (row.length < 2 || row.length > SAMPLE_ROWS) return false;
    const names = row.map((name) => fold(cleanCell(name)));
    const column = names.findIndex((name) => TITLE_WORD.test(name));
    if (column < 0 || names.some((name) => NUMBER.test(name))) return false;
    const below = sample.slice(at + 1);
    const others = below.flatMap((cells) => cells.map(cleanCell).filter((cell, i) => cell && i !== column));
    const isNamed = (pattern: RegExp): boolean =>
      names.length <= FEW_COLUMNS && names.some((name) => pattern.test(name));
    if (others.length === 0) return isNamed(WEIGHT_NAME) || isNamed(NOTE_NAME);
    const words = below.map((cells) => cleanCell(cells[column] ?? ''));
    if (isSetApart(cleanCell(row[column]!), words) || isNamed(NOTE_NAME)) return true;
    return others.filter((cell) => WORD.test(cell)).length < others.length * 0.75;
  });
}

/** A spreadsheet with a column named `woord` or the like. */
function readTable(text: string, separator: Separator): Layout | undefined {
  const header = findHeader(previewCells(text, separator, SAMPLE_ROWS));
  if (header < 0) return undefined;
  const all = readTableCells(text, separator);
  const names = all[header]!.map((name) => fold(cleanCell(name)));
  const column = names.findIndex((name) => TITLE_WORD.test(name));
  const rows = all.slice(header + 1).filter((row) => cleanCell(row[column] ?? '') !== '');
  const entries = rows.map((row) => cleanCell(row[column]!));
  const hasTotal = /^totaa?l$/i.test(entries.at(-1) ?? '') && !isSorted(entries.slice(-2));
  if (hasTotal) entries.pop();
  const hasFigures = rows.slice(0, SAMPLE_ROWS).some((row) => row.some((cell) => NUMBER.test(cell.trim())));
  return { entries, titles: header + 1 + Number(hasTotal), separator, hasFigures, table: { names, rows } };
}

/** Words in any arrangement. A number beside a word is its rank or its count. */
function readLoose(text: string): Layout {
  const sample = text.slice(0, 100_000).split('\n').filter(Boolean).slice(0, SAMPLE_ROWS);
  const isSpaced = spacesSeparate(sample);
  const found = SEPARATOR_NAMES.find((name) => text.includes(SEPARATORS[name]));
  const separator = isSpaced ? 'tab' : (found ?? 'comma');
  const separated = isSpaced ? text.replace(/^ *\d+[.)] /gm, '').replaceAll(' ', '\t') : text;
  const firstRows: string[][] = [];
  const entries: string[] = [];
  let hasFigures = false;
  for (const row of readLooseCells(separated, separator)) {
    // A typed list may mix its separators.
    const cells = row.flatMap((cell) => (/[,;]/.test(cell) ? cell.split(/[,;]/) : cell)).map(cleanCell);
    const words = cells.filter((cell) => cell !== '' && (cells.length === 1 || !NUMBER.test(cell)));
    hasFigures ||= words.length > 0 && cells.length > 1 && cells.some((cell) => NUMBER.test(cell));
    if (words.length > 0 && firstRows.length < SAMPLE_ROWS) firstRows.push(words);
    for (const word of words) entries.push(word);
  }
  const titles = Number(isTitle(firstRows));
  return {
    entries: titles ? entries.slice(firstRows[0]!.length) : entries,
    titles,
    separator: isSpaced ? 'space' : (found ?? 'line'),
    hasFigures,
  };
}

/** The usual file, a word a line and nothing else, needs none of the passes over every line. */
function readClean(text: string): Layout {
  const words = text.trim().split(/[\r\n]+/);
  const titles = Number(isTitle(words.slice(0, SAMPLE_ROWS).map((word) => [word])));
  return { entries: words.slice(titles), titles, separator: 'line', hasFigures: false };
}

/** Finds the entries in a list that was typed, saved from a spreadsheet or taken from a dictionary. */
export function readLayout(text: string): Layout {
  if (!/[^a-zA-Z{À-ſ\u0386-\u04ff\r\n]/.test(text)) return readClean(text);
  let comments = 0;
  const plain = text
    // eslint-disable-next-line no-control-regex -- old DOS files end in Ctrl-Z
    .replace(/[\x1a\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, '\n')
    // A JSON array is cells between brackets.
    .replace(/^\s*\[([^]*)\]\s*$/, '$1')
    // A spreadsheet's column of row numbers may be named #.
    .replace(/^[ \t]*(?:#(?![,;\t])|sep=.$).*/gm, () => (comments++, ''));
  const layout = SEPARATOR_NAMES.reduce<Layout | undefined>(
    (table, separator) => table ?? readTable(plain, separator),
    undefined,
  );
  const { titles, ...rest } = layout ?? readLoose(plain);
  return { ...rest, titles: titles + comments };
}
