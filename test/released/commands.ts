const OWN = '--guesses guesses.txt --answers answers.txt';
const GAME = `--game lingo --length 5 --max-guesses 6 --hard --start k ${OWN} --add kapel --remove kabel`;

export const FILES = {
  'answers.txt': 'hater\nkater\nlater\nwater\nkamer\nkabel\nkaart\nregen\n',
  'guesses.txt': 'altijd\nklauw\npater\ntoren\n',
  'secrets.txt': 'kater\nkamer\nxxxxx\n',
  'puzzle.txt': 'woordenschat\nverbijstering\n',
};

/** Each command with each of its flags. What they print is for programs, and stays as it is. */
export const EXACT = [
  'hint spoed depri',
  'judge kakel taken',
  'judge ijstijd altijd',
  'judge added dread --game wordle',
  `judge kakel kaart ${GAME}`,
  `solve ${OWN} --json pater=-gggg`,
  `solve ${OWN} --json --tables --all --top 2 --strategy exact pater .!!!!`,
  `solve ${OWN} --json --strategy tally --top 1 regen=⬛🟨⬛🟩⬛`,
  `solve ${OWN} --json hater=-gggg kater=-gggg later=--ggg`,
  `solve ${GAME} --json --known k...l --strategy best --effort 2`,
  `solve --guesses - --json --strategy entropy --top 1 < water,later,hater,klauw`,
  `tree ${OWN}`,
  `tree ${OWN} --remove kabel --remove kamer --strategy exact --threads 2 --checkpoint fresh.json`,
  `tree ${GAME} --first kaart --secrets secrets.txt --effort 0.5`,
  `review ${OWN} --json --answer water pater klauw water`,
  `review ${GAME} --json --effort 1 kamer=gg-gg kater=ggggg`,
  `review ${OWN} --json --opener pater`,
  `play ${OWN} --seed 3 < klauw,zebra,+zebra,water`,
  `play ${GAME} --seed 1 --first-guess-given < kater`,
  `words ${OWN} --ij-as {`,
  `words ${GAME}`,
  'puzzle jgniretsibrev',
  'puzzle tahcsndroo --known w....e...... --length 12 --words puzzle.txt --json',
  'solve ijzer=--ggg',
  `solve ${OWN} --hard pater=-gggg klauw=-----`,
  'solve --game scrabble',
  'tree --guesses nowhere.txt',
];

/** What these print is for people, depends on the day or on a shipped list. They have to succeed. */
export const SUCCEEDING = [
  '--version',
  `solve ${OWN} pater=-gggg`,
  `review ${OWN} --answer water pater water`,
  'play --daily < water',
  'solve --game woordle --strategy tally karet=..??.',
  'words --game wordle --length 8 --start q',
];

/** Proofs that 1.0.0 saved as they went, by the name of their checkpoint. */
export const PROOFS = {
  'proof-normal.json': 'tree --guesses many.txt --strategy exact',
  'proof-lingo.json': 'tree --guesses many.txt --game lingo --hard --max-guesses 7',
  'proof-wordle.json': 'tree --guesses many.txt --game wordle --first baan --secrets few.txt',
};
