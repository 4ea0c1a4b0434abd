export { servePool } from '../pool/threads.js';
export type { PoolOptions, PoolProgress } from '../pool/types.js';
export { createPool } from './create-pool.js';
export { type NestedTree, nestTree, type TreeNode } from './nest-tree.js';
export { cheatSheetToHtml, openersToCsv, type PageTexts, treeToHtml } from './pages.js';
export type * from './types.js';
