export { checkPictureSize } from './limits.js';
export { readPicture } from './read-picture.js';
export type { Box, Picture, ReadBoard, Reading, ReadOptions, ReadTurn } from './types.js';
