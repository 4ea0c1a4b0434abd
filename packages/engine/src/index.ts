export * from './boards/index.js';
export * from './model/index.js';
export * from './solver/index.js';
