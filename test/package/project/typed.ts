import { type Advice, createSolver, makeRules } from 'raadgever';
import { loadList } from 'raadgever/lists';
import list from 'raadgever/lists/nl-ij-5';
import * as play from 'raadgever/play';
import * as reader from 'raadgever/reader';
import * as show from 'raadgever/show';
import { connectSolver, serveSolver } from 'raadgever/worker';

const rules = makeRules('woordkraker');
serveSolver(self, createSolver(await loadList(rules)));
export const remote = await connectSolver(new Worker('worker.js'));
export const advice: Advice = await (await createSolver(list)).suggest({ rules, turns: [] });
export const entries = [play, reader, show];

// @ts-expect-error The types are real: they refuse a game that does not exist.
makeRules('scrabble');
