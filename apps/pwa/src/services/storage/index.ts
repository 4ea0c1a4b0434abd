export { defineDocument } from './documents';
export { mergeByKey } from './merge';
export type { DocumentDefinition, Holdings, StoredDocument } from './types';
