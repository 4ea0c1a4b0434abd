import { downloadFile, readFileBytes } from '../files';
import { type Backup, BACKUP_LIMITS, makeBackup } from './backup-format';
import { clearDamaged, readDamaged } from './database';
import { currentData, loadDefinitions, replaceAll, revertTo, snapshot } from './documents';
import { dataOf, envelopesIn } from './envelope';
import { countHoldings } from './holdings';
import { mergeDocuments, replaceDocuments } from './merge';
import { damagedDocuments, storageProblems } from './problems';
import type { Damaged, Holdings } from './types';

/** What the database has set aside. One that is blocked may never answer. */
export async function findDamaged(): Promise<Damaged[]> {
  return storageProblems.has('blocked') ? [] : readDamaged().catch(() => []);
}

export async function discardDamaged(): Promise<void> {
  await clearDamaged();
  damagedDocuments.clear();
  storageProblems.delete('damaged');
}

export async function downloadBackup(): Promise<void> {
  const { texts, damaged } = await snapshot();
  const documents = envelopesIn(texts);
  for (const [name, text] of texts) if (!documents.has(name)) damaged.push({ name, text });
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  );
  const text = makeBackup({ exported: now.getTime(), documents }, [...(await findDamaged()), ...damaged]);
  downloadFile(`raadgever-${day.join('-')}.json`, text, 'application/json');
}

export async function readBackup(file: File): Promise<Backup> {
  const bytes = await readFileBytes(file, BACKUP_LIMITS.bytes);
  const [{ parseBackup }, definitions] = await Promise.all([import('./parse-backup'), loadDefinitions()]);
  return parseBackup(bytes, definitions);
}

/** A backup, with what the player needs to know to choose between merging and replacing. */
export interface Offer {
  readonly backup: Backup;
  readonly inBackup: Holdings;
  readonly onDevice: Holdings;
}

export async function offerBackup(file: File): Promise<Offer> {
  const [backup, definitions] = await Promise.all([readBackup(file), loadDefinitions()]);
  return {
    backup,
    inBackup: countHoldings(definitions, (definition) => dataOf(definition, backup.documents)),
    onDevice: countHoldings(definitions, currentData),
  };
}

/** Changes all documents or none, and returns the function that brings back what was there. */
export async function restoreBackup(
  { documents }: Backup,
  how: 'merge' | 'replace',
): Promise<() => Promise<void>> {
  const before = await snapshot();
  const restore = how === 'merge' ? mergeDocuments : replaceDocuments;
  await replaceAll(restore(before.texts, documents, await loadDefinitions()));
  return () => revertTo(before);
}
