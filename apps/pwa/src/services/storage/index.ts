export { ownDatabase } from './database';
export { defineDocument } from './documents';
export { isSame, mergeByKey, mergeFields } from './merge';
export type { DocumentDefinition, Envelope, Holdings, Merged, Step, StoredDocument } from './types';
