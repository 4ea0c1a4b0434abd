import { type ListSpec, LONGEST_GAME } from '../catalogue.js';
import type { Labels } from '../labels.js';
import type { Flag, Line } from '../list-file.js';
import { OFFENSIVE_FACTOR, type Rating, weightOf } from './likelihood.js';
import { keyOf } from './spelling.js';

/** A label overrules the sources: the least and the most that a labelled word is known. */
const LEAST_IF_FAMILIAR = 0.75;
const MOST_IF_UNFAMILIAR = 0.12;
/** A word that is not fit to be a tip is no match as an answer for one that is. */
const MOST_IF_DOUBTFUL = 0.35;

function applyLabels(rating: Rating, labels: Labels): Rating {
  const { word } = rating;
  const knownAs = (known: number, familiar: boolean): Rating => ({
    ...rating,
    familiar,
    appeal: (rating.appeal * known) / rating.known,
    everyday: rating.everyday && familiar && !labels.noSecret.has(word),
  });
  if (labels.offensive.has(word)) return knownAs(rating.known * OFFENSIVE_FACTOR, false);
  if (labels.unfamiliar.has(word)) return knownAs(Math.min(rating.known, MOST_IF_UNFAMILIAR), false);
  if (labels.familiar.has(word) || labels.added.has(word))
    return knownAs(Math.max(rating.known, LEAST_IF_FAMILIAR), true);
  if (rating.familiar || rating.everyday) return knownAs(rating.known, true);
  return knownAs(rating.name ? rating.known : Math.min(rating.known, MOST_IF_DOUBTFUL), false);
}

/** The lines of one list: the rated words of its length, in tile order. */
export function selectLines(
  spec: ListSpec,
  ratings: readonly Rating[],
  labels: Labels,
  blocked: ReadonlySet<string>,
): Line[] {
  // Puzzle words hold no names and are never tips, and their weights only order the finder's answers.
  const puzzle = spec.length > LONGEST_GAME;
  function flagOf({ word, name, familiar, everyday, noun }: Rating): Flag {
    if (name) return 'n';
    if (everyday && (!puzzle || noun) && !blocked.has(word)) return 'c';
    return familiar && !puzzle ? 'f' : '';
  }
  return ratings
    .map((rating) => ({ rating, key: keyOf(rating.word, spec) }))
    .filter(({ rating, key }) => key?.length === spec.length && !(puzzle && rating.name))
    .sort((a, b) => (a.key! < b.key! ? -1 : 1))
    .map(({ rating }) => applyLabels(rating, labels))
    .map((rating) => ({
      word: rating.word,
      weight: weightOf(rating.appeal, puzzle ? 1 : 6),
      flag: flagOf(rating),
    }));
}
