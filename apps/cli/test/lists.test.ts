import { expect, test } from 'vitest';
import { json, run, SMALL, succeed, writeScratch } from './run.js';

const RUSSIAN = 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя';

test('a shipped list aims for balance with familiar words, and own lists stay safe with all', async () => {
  const line = 'solve --json --game woordle karet=..??. geide=....?';
  const shipped = await json(line);
  expect(shipped).toMatchObject({ aim: 'balanced', vocabulary: 'familiar' });
  expect(shipped.candidates).toContain('enorm');
  expect(await json(`${line} --answers answers.txt`)).toMatchObject({ aim: 'safe', vocabulary: 'all' });
  expect((await succeed(`solve ${SMALL} --aim fast`)).stdout).toContain(
    '(proven for aim fast and all words)',
  );
});

test('likely and past answers change the chances, and no word becomes impossible', async () => {
  const likely = writeScratch('likely.txt', ['water', 'mater']);
  const { stdout, stderr } = await succeed([`solve ${SMALL} --likely`, likely]);
  expect(stdout).toContain('5 words left (2 likely, 3 rare):\n  mater water');
  expect(stderr).toContain('added 1 word');
  const past = writeScratch('past.txt', ['hater', 'kater', 'water']);
  expect(await json([`solve ${SMALL} --json --past`, past])).toMatchObject({
    count: 4,
    suggestions: { 0: { word: 'later' } },
  });
});

test('an added word leaves the rating of an opener as it was', async () => {
  const [before, after] = await Promise.all(
    ['', '--add qqqqq'].map((edit) => json(`review --json --opener doren ${edit}`)),
  );
  expect(Math.abs(after.skill - before.skill)).toBeLessThanOrEqual(2);
  expect(after.suggestions[0].word).toBe(before.suggestions[0].word);
});

test('--only keeps the accepted words, and an export reads back the same', async () => {
  const only = writeScratch('only.txt', ['water', 'altijd', 'xxxxx']);
  const { stdout, lines } = await succeed(['words --csv --remove altijd --only', only]);
  expect(lines.map((line) => line.split(',')[0])).toEqual(['\ufeffword', 'water', 'xxxxx']);
  expect(await succeed('words --csv --guesses -', { input: stdout })).toMatchObject({ stdout });
});

test('a frequency column is used with --weights, and reported without', async () => {
  const file = writeScratch('counts.csv', ['woord;aantal', 'kater;100', 'water;300']);
  const chanceOf = async (flag: string) => {
    const { stdout, stderr } = await succeed([`solve --json ${flag} --answers`, file]);
    return [JSON.parse(stdout).suggestions[0].answerChance.toFixed(2), stderr.includes('not used')];
  };
  expect([await chanceOf(''), await chanceOf('--weights')]).toEqual([
    ['0.50', true],
    ['0.75', false],
  ]);
});

test('--weights is offered only for a file that it would weigh', async () => {
  const [file, other] = ['counts.csv', 'other.csv'].map((name) => writeScratch(name, 'water,9\nlater,1\n'));
  const notices = async (...args) => (await succeed(['words --answers', file, ...args])).stderr;
  const unused = 'the numbers beside the words are not used.';
  expect(await notices('--weights', '--guesses', file)).toBe('');
  expect(await notices('--guesses', file)).toBe(`${file}: ${unused} --weights weighs the answers by them.\n`);
  expect(await notices('--weights', '--guesses', other)).toBe(`${other}: ${unused}\n`);
});

test('a foreign letter is named with the flag that makes it a tile', async () => {
  const file = writeScratch('swedish.txt', ['skola', 'sköla', 'vijas']);
  expect((await succeed(['words --guesses', file])).stderr).toContain(
    'ö is played as o (1 word). --alphabet ö makes',
  );
  expect((await succeed(['words --alphabet ö --guesses', file])).lines).toEqual(['skola', 'sköla', 'vijas']);
  expect((await succeed('judge sueño sueno')).stderr).toContain('--alphabet ñ');
  expect(await succeed('judge sueño sueno --game wordle-es')).toMatchObject({
    stdout: '!!!.!\n',
    stderr: '',
  });
});

test('a Cyrillic list is refused without its alphabet, and solved with it', async () => {
  const file = writeScratch('russian.txt', ['слово', 'слава', 'книга', 'сопля']);
  expect(await run(['words --guesses', file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--alphabet авгиклнопся makes them tiles'),
  });
  const solved = await json([`solve --json --tables --alphabet ${RUSSIAN} --known ....я --guesses`, file]);
  expect([solved.candidates, solved.tables.allowed[4]]).toEqual([['сопля'], ['я']]);
});

test('lost games are played on, and not shown as the limit plus one', async () => {
  const file = writeScratch(
    'ight.txt',
    [...'eflmnrsw'].map((letter) => `${letter}ight`),
  );
  expect((await succeed(['solve --game wordle --max-guesses 2 --guesses', file])).stdout).toMatch(
    /4.500 +25% +8 \(lost\)/,
  );
});

test.each(['--guesses', '--answers', '--only', '--likely', '--past', '--secrets'])(
  'a Windows file for %s is refused with the way on, and read with --encoding',
  async (option) => {
    const file = writeScratch('windows.txt', Buffer.from('BMX\r\nrüqqe\r\nwater', 'latin1'));
    const line =
      option === '--secrets' ? 'tree --strategy tally --add ruqqe' : 'solve --strategy tally ruqqa=!!!!.';
    expect(await run([`${line} ${option}`, file])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/windows.txt: The file is not UTF-8: line 2 .*--encoding windows-1252/),
    });
    expect((await succeed([`${line} --encoding windows-1252 ${option}`, file])).stdout).toContain('ruqqe');
  },
);

test('a light word is still likelier than a far lighter one', async () => {
  const file = writeScratch('light.csv', ['about,1000000', 'light,140', 'bight,2']);
  const [first] = (await json(['solve --json --game wordle --weights sight=-gggg --guesses', file]))
    .suggestions;
  expect(first).toMatchObject({ word: 'light', answerChance: expect.closeTo(140 / 142) });
});
