export { createSolver, type SolverOptions } from './create-solver.js';
export type { CallOrder } from './long-calls.js';
export type * from './review/index.js';
export type {
  Advice,
  Candidates,
  Group,
  Outlook,
  Progress,
  Quality,
  Reason,
  SearchOptions,
  Solver,
  Strategy,
  Suggestion,
  SuggestOptions,
  Tree,
  TreeOptions,
} from './types.js';
