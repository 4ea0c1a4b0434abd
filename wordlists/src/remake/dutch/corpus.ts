import { addReading, type Form, type Readings } from './forms.js';
import { debianFile, readLines } from '../sources.js';
import { isCapitalised, plain } from '../spelling.js';

// Tags of the Corpus Gesproken Nederlands, such as N(soort,mv,basis). The first match counts.
const FORM_OF_TAG: readonly (readonly [RegExp, Form])[] = [
  [/^N\(eigen|^SPEC\(deeleigen/, 'name'],
  [/^SPEC\(vreemd/, 'foreign'],
  [/^N\(soort,mv/, 'plural'],
  [/^N\(soort,ev,dim/, 'diminutive'],
  [/^N\(.*(gen|dat)\)/, 'inflected'],
  [/^N\(/, 'noun'],
  [/^(ADJ|WW|TW).*(met-e|met-s|mv-n|comp|sup|dim)/, 'inflected'],
  [/^ADJ/, 'adjective'],
  [/^WW\((inf|pv,tgw,mv)/, 'infinitive'],
  [/^WW\((vd|od)/, 'participle'],
  [/^WW\(pv,tgw,ev/, 'verbStem'],
  [/^WW/, 'conjugated'],
  [/^(BW|TW)/, 'adverb'],
  [/^(VZ|VG|VNW|LID)/, 'functionWord'],
  [/^TSW/, 'interjection'],
];

export interface Corpus {
  readonly readings: ReadonlyMap<string, Readings>;
  readonly size: number;
}

/** The lexicon of the Frog tagger: for each spelling in a tagged corpus, its count under each tag. */
export function readCorpus(): Corpus {
  const readings = new Map<string, Readings>();
  let size = 0;
  for (const line of readLines(debianFile('frogdata', 'frog/nld/Frog.mbt.1.0.lex'))) {
    const [total, entry = '', ...tags] = line.trim().split(' ');
    size += Number(total);
    for (const tag of tags) {
      const form = FORM_OF_TAG.find(([pattern]) => pattern.test(tag))?.[1];
      // A capitalised noun is more often a title or a surname than the start of a sentence.
      if (form === undefined || (form === 'noun' && isCapitalised(entry))) continue;
      addReading(readings, plain(entry), form, Number(tag.slice(tag.lastIndexOf(':') + 1)));
    }
  }
  return { readings, size };
}
