export * from './boards/index.js';
export * from './clues/index.js';
export * from './model/index.js';
export * from './solver/index.js';
