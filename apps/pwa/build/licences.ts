import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { licencesOf } from '../../../packages/engine/build/bundled-licences.js';

const SOURCES = {
  'word-lists': new URL('../../../wordlists/LICENSES.md', import.meta.url),
  font: createRequire(import.meta.url).resolve('@fontsource-variable/nunito/LICENSE'),
};

const ENGINE_LIBRARIES = new URL('../../../packages/engine/dist/LICENSES.md', import.meta.url);
/** Tells a browser the encoding, whatever the host says. */
const BYTE_ORDER_MARK = '\ufeff';

export const LIBRARY_LICENCES = 'licences/libraries.txt';

/** Vite lists the libraries of the pages. This adds those of the workers and the engine, and the data. */
export function licences(): Plugin {
  const workerModules = new Set<string>();
  const inWorker = (): Plugin[] => [
    { name: 'worker-licences', moduleParsed: ({ id }) => void workerModules.add(id) },
  ];
  return {
    name: 'licences',
    apply: 'build',
    config: () => ({ worker: { plugins: inWorker } }),
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        for (const [name, path] of Object.entries(SOURCES)) {
          const source = BYTE_ORDER_MARK + (await readFile(path, 'utf8'));
          this.emitFile({ type: 'asset', fileName: `licences/${name}.txt`, source });
        }
        const page = bundle[LIBRARY_LICENCES];
        if (page?.type !== 'asset') throw new Error('The build has no list of its libraries.');
        const engine = (await readFile(ENGINE_LIBRARIES, 'utf8')).replace(/^# /gm, '## ');
        const workers = licencesOf(workerModules)
          .filter(({ name }) => !String(page.source).includes(`## ${name} `))
          .map(({ name, text }) => `## ${name}\n\n${text}\n`);
        page.source = [BYTE_ORDER_MARK + page.source, ...workers, '# Within the engine\n', engine].join('\n');
      },
    },
  };
}
