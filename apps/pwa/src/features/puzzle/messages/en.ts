export default {
  title: 'Puzzle word',
  length: 'Number of letters',
  loose: 'Shuffled letters',
  placed: 'Already in place',
  placedText: '(tap a place and type)',
  clear: 'Clear all letters',
  cleared: 'The letters are cleared.',
  outOfSight:
    '1 letter does not fit. It comes back with a longer word. | {n} letters do not fit. They come back with a longer word.',
  missing: 'Type 1 more letter. | Type {n} more letters, in any order.',
  none: 'No Dutch word in the list has these letters. Check the letters and their places.',
  found: 'The puzzle word is | {n} words fit',
};
