import type { Damaged, Envelope } from './types';

export const FORMAT = 'raadgever-backup';
export const VERSION = 1;
export const BACKUP_LIMITS = { bytes: 50_000_000, documents: 200 } as const;

export interface Backup {
  /** In milliseconds since 1970. */
  readonly exported: number;
  readonly documents: ReadonlyMap<string, Envelope>;
}

export function makeBackup({ exported, documents }: Backup, damaged: readonly Damaged[]): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    exported: new Date(exported).toISOString(),
    documents: Object.fromEntries(documents),
    damaged,
  });
}
