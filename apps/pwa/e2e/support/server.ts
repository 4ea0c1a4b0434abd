import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

/** The bytes that these files of the build take to download, each gzipped on its own. */
export function gzippedSize(files: readonly string[]): number {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length, 0);
}

export interface Site {
  readonly url: string;
  /** Serves another folder from now on, as a new release does. */
  deploy(folder: string): void;
  stop(): Promise<void>;
}

/** A plain static host for the production build, on a free port. */
export async function serve({ folder = DIST, path = '/' } = {}): Promise<Site> {
  if (!existsSync(join(folder, 'index.html'))) throw new Error(`No build in ${folder}: run npm run build.`);
  let files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    deploy: (next) => void (files = sirv(next, { dev: true })),
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
