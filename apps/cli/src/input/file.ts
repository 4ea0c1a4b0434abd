import { closeSync, openSync, readSync } from 'node:fs';
import { type ErrorCode, LIMITS, RaadgeverError } from '@raadgever/engine';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a directory',
  EACCES: 'permission is denied',
};
const CHUNK_BYTES = 1 << 18;

/** Reads in chunks, since a pipe has no size, and stops once the engine is sure to refuse the file. */
function readBytes(path: string): Buffer {
  const descriptor = path === '-' ? 0 : openSync(path, 'r');
  try {
    const chunks: Buffer[] = [];
    for (let total = 0, size = 1; size > 0 && total <= LIMITS.fileBytes; total += size) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      size = readSync(descriptor, chunk);
      chunks.push(Buffer.from(chunk.subarray(0, size)));
    }
    return Buffer.concat(chunks);
  } finally {
    if (path !== '-') closeSync(descriptor);
  }
}

/** The bytes of a user's file, or of standard input for `-`. Throws `code` if it cannot be read. */
export function readFile(path: string, code: ErrorCode): Buffer {
  try {
    return readBytes(path);
  } catch (error) {
    const { code: cause = '', message } = error as NodeJS.ErrnoException;
    throw new RaadgeverError(code, `${path}: The file cannot be read: ${CAUSES[cause] ?? message}.`);
  }
}
