import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Inputs } from './support/inputs.js';
import { printTable, ratio, type Row, timed } from './support/report.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The first word and the total of `tree --strategy exact`, and its time as a whole process. */
async function prove(checkout: string, flags: readonly string[]): Promise<[string, number]> {
  const command = [join(checkout, 'apps/cli/bin/raadgever.js'), 'tree', '--strategy', 'exact', ...flags];
  const [{ status, stdout, stderr }, time] = await timed(() =>
    spawnSync(process.execPath, command, { encoding: 'utf8' }),
  );
  if (status !== 0) throw new Error(stderr);
  const guesses = stdout.trim().split(/[,\n]/);
  return [`${guesses[0]} ${guesses.length}`, time];
}

/** Proofs on the lists that were passed, beside those of `--baseline` where that is given. */
export async function run({ game, guesses, answers, baseline, proof = ['', 'hard'] }: Inputs): Promise<void> {
  if (guesses === undefined || answers === undefined)
    return console.log('Not run: it needs --guesses and --answers.');
  const rows: Row[] = [];
  for (const variant of proof) {
    const own = variant
      .split(' ')
      .filter(Boolean)
      .map((flag) => `--${flag}`);
    const flags = ['--game', game, '--guesses', guesses, '--answers', answers, ...own];
    const [optimum, now] = await prove(ROOT, flags);
    const before = baseline === undefined ? undefined : await prove(baseline, flags);
    rows.push({
      flags: own.join(' '),
      optimum,
      'time, s': (now / 1000).toFixed(1),
      ...(before && {
        baseline: before[0],
        'its time, s': (before[1] / 1000).toFixed(1),
        faster: ratio(before[1], now),
      }),
    });
  }
  printTable(rows);
}
