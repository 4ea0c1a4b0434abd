/** `n` marks a name, `f` a familiar word, and `c` a familiar word that is also fit to be a secret. */
export type Flag = '' | 'n' | 'f' | 'c';

export interface Line {
  readonly word: string;
  readonly weight: number;
  readonly flag: Flag;
}

export const MAX_WEIGHT = 10_000;
const LINE = /^(\p{Ll}+)\t([1-9]\d*)(?:\t([nfc]))?$/u;

export function splitLines(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line !== '');
}

export function parseLines(text: string, fileName: string): Line[] {
  return splitLines(text).map((line) => {
    const [, word, weight, flag = ''] = LINE.exec(line) ?? [];
    if (word === undefined || Number(weight) > MAX_WEIGHT) {
      const form = `a word, a weight from 1 to ${MAX_WEIGHT} and at most one flag, between tabs`;
      throw new Error(`${fileName}: ${JSON.stringify(line)} is not ${form}.`);
    }
    return { word, weight: Number(weight), flag: flag as Flag };
  });
}

export function formatLines(lines: readonly Line[]): string {
  return lines.map(({ word, weight, flag }) => `${word}\t${weight}${flag && `\t${flag}`}\n`).join('');
}
