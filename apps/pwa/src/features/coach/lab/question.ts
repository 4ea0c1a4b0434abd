import type { CheatSheet, FixedOpeners, NestedTree, OpenerRanking } from '@raadgever/engine/lab';
import * as v from 'valibot';

export const TOOLS = ['ranking', 'fixed', 'sheet', 'tree'] as const;
export type Tool = (typeof TOOLS)[number];

const text = v.pipe(v.string(), v.maxLength(40));

export const questionSchema = v.object({
  call: v.picklist(['openers', 'rate', 'partners', 'pairs', 'cheatSheet', 'tree']),
  words: v.pipe(v.array(text), v.maxLength(50)),
  /** The first tile, in a game that gives one. */
  start: v.optional(text),
  isProof: v.boolean(),
});

export type Question = v.InferOutput<typeof questionSchema>;

export interface Answers {
  readonly ranking: OpenerRanking;
  readonly fixed: readonly FixedOpeners[];
  readonly sheet: CheatSheet;
  readonly tree: NestedTree;
}
