import type nl from './nl';

export default {
  title: 'Compare colours',
  intro: 'Compare two words: the simple hint beside the real colours of the game.',
  guess: 'Guess',
  answer: 'Answer',
  ij: 'IJ is one letter',
  examples: 'Examples',
  empty: 'Enter two words of the same length.',
  hint: 'Simple hint',
  colours: 'Real colours',
  hintRule:
    'A capital is in the right place, a small letter occurs elsewhere in the answer, and a dot stands for a letter that is not in it.',
  coloursRule:
    'Letters in the right place (!) are coloured first. Any other letter is coloured (?) only while the answer has a copy of it left.',
  same: 'For these words the two agree.',
  different:
    'They differ at {letters}: the hint does not count how often a letter occurs, but the colours do.',
  place: 'the {letter} in place {position}',
  noColours:
    'No colours: with ij as one letter the words differ in length ({guess} and {answer} letters). Turn off ‘IJ is one letter’ to compare them.',
  noHint: 'No hint: it reads ij as two letters, and then the words differ in length.',
  plainHint: 'No hint: it knows only the letters a to z.',
  ijDiffers: 'The hint reads ij as two letters, the colours as one.',
} satisfies typeof nl;
