import { expect, test } from 'vitest';
import { loadDefinitions } from '@/services/storage/documents';
import { openEnvelope } from '@/services/storage/envelope';
import { findShow } from '../../../e2e/support/seeded-shows';
import { NO_DRAFT } from './documents';

const definition = (await loadDefinitions()).get('show')!;
const [early, late] = [1, 3].map((word) => findShow(({ round }) => round === word));
const other = { ...early, puzzle: { ...early.puzzle, order: early.puzzle.order.toReversed() } };
const saved = (show, ...stopped) => ({ show, draft: NO_DRAFT, stopped });

test.each([
  ['an empty studio takes the show', saved(null), saved(early), saved(early)],
  ['a second show joins the stopped ones', saved(early), saved(other), saved(early, other)],
  ['one show goes on from where it came furthest', saved(early), saved(other, late), saved(late, other)],
  ['a stopped show stays stopped', saved(null, late), saved(early), saved(null, late)],
])('in a merge, %s', (_, here, backup, merged) => {
  expect(definition.merge!(here, backup)).toEqual(merged);
  expect(definition.merge!(merged, backup)).toEqual(merged);
});

test('damage to one show spares the others', () => {
  const open = (data) => openEnvelope(definition, { version: 2, data }).data;
  expect(open(saved({}, early))).toEqual({ ...saved(null, early), lost: true });
  expect(open(saved(late, {}, other))).toEqual(saved(late, other));
});
