export * from './boards/index.js';
export * from './clues/index.js';
export * from './model/index.js';
export * from './solver/index.js';
export { decodeText } from './model/decode.js';
export { editsBetween } from './model/list.js';
export { exportTable } from './model/list-export.js';
export type { ListOptions } from './model/list-file.js';
export type { ForeignLetter } from './model/list-letters.js';
