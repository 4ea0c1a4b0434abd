import type { Turn } from '@raadgever/engine';
import { shallowRef } from 'vue';

/** A row from a picture that the player has yet to check. It lasts no longer than the page, like the picture. */
export interface UnsureRow extends Turn {
  readonly board: number;
  readonly row: number;
  readonly part: ImageData;
}

export const unsureRows = shallowRef<readonly UnsureRow[]>([]);

/** Those that still stand as they were read. Correcting a row checks it, and an undo brings the question back. */
export function unsureAmong(boards: readonly (readonly Turn[])[]): UnsureRow[] {
  return unsureRows.value.filter(({ board, row, guess, result }) => {
    const turn = boards[board]?.[row];
    return turn?.guess === guess && turn.result === result;
  });
}

export function confirmRow(row: UnsureRow): void {
  unsureRows.value = unsureRows.value.filter((other) => other !== row);
}
