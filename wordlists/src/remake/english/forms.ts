import { type Frequencies } from '../frequency.js';
import { debianFile, readLines } from '../sources.js';

export type Form = 'headword' | 'comparative' | 'irregular' | 'gerund' | 'past' | 'plural';

/** English makers shun the endings that would make a last tile free: `-s` above all, then `-ed`. */
export const FORM_APPEAL: Readonly<Record<Form, number>> = {
  headword: 1,
  irregular: 0.6,
  comparative: 0.4,
  gerund: 0.3,
  past: 0.05,
  plural: 0.015,
};

const ENDINGS: readonly { ending: RegExp; form: Form; part: string }[] = [
  { ending: /(?<!s)s$/, form: 'plural', part: 'noun verb' },
  { ending: /es$/, form: 'plural', part: 'noun verb' },
  { ending: /ed$/, form: 'past', part: 'verb' },
  { ending: /ing$/, form: 'gerund', part: 'verb' },
  { ending: /e(r|st)$/, form: 'comparative', part: 'adj' },
];

function firstFields(file: string): string[] {
  return readLines(debianFile('wordnet-base', `wordnet/${file}`)).map((line) => line.split(' ', 1).join(''));
}

/** What may stand before an ending: `stopp` is `stop`, `bak` is `bake`, `tri` is `try`. */
export function basesOf(root: string): string[] {
  return [root, `${root}e`, root.replace(/(.)\1$/, '$1'), root.replace(/i$/, 'y'), root.replace(/v$/, 'f')];
}

export function readForms(frequencies: Frequencies): (word: string) => Form {
  const parts = ['noun', 'verb', 'adj', 'adv'];
  const lemmas = new Map(parts.map((part) => [part, new Set(firstFields(`index.${part}`))]));
  const irregular = new Set(parts.flatMap((part) => firstFields(`${part}.exc`)));
  const isLemma = (word: string, among: readonly string[]): boolean =>
    among.some((part) => lemmas.get(part)?.has(word));

  return (word) => {
    const listed = isLemma(word, parts);
    for (const { ending, form, part } of ENDINGS) {
      if (!ending.test(word)) continue;
      const root = word.replace(ending, '');
      const bases = ending.test('as') ? [root] : basesOf(root);
      // A headword that only looks inflected (`news`, `evening`, `number`) outnumbers its supposed base.
      const least = listed ? (frequencies.get(word) ?? 0) / (form === 'plural' ? 10 : 1) : 0;
      const inflects = (base: string): boolean =>
        base.length > 2 && isLemma(base, part.split(' ')) && (frequencies.get(base) ?? 0) >= least;
      if (bases.some(inflects)) return form;
    }
    if (listed) return 'headword';
    if (/[^siu]s$/.test(word)) return 'plural';
    if (/[^e]ed$/.test(word)) return 'past';
    return irregular.has(word) ? 'irregular' : 'headword';
  };
}
