import { existsSync, writeFileSync } from 'node:fs';
import { type ListSpec, pathOf } from '../catalogue.js';
import type { Line } from '../list-file.js';

/** Makes the pool of a list that has none from its common words. A pool that exists is frozen. */
export function writeFirstPool({ name }: ListSpec, lines: readonly Line[]): void {
  const path = pathOf(`daily/v1/${name}.txt`);
  if (existsSync(path)) return;
  const common = lines.filter(({ flag }) => flag === 'c');
  writeFileSync(path, common.map(({ word }) => `${word}\n`).join(''));
}
