export { checkIdea } from './idea.js';
export { makeClues } from './steps.js';
export type { ClueStep, Idea, IdeaSolver, WeighedWord } from './types.js';
