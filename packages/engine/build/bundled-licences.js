import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;

/**
 * The name and the licence of each library that these modules come from.
 * @param {Iterable<string>} moduleIds
 * @returns {{ name: string, text: string }[]}
 */
export function licencesOf(moduleIds) {
  const matches = [...moduleIds].map((id) => PACKAGE_FOLDER.exec(id)).filter((match) => match !== null);
  return [...new Map(matches.map(([folder, name]) => [folder, name]))].sort().map(([folder, name]) => {
    const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!file) throw new Error(`${name} is bundled, but has no licence file.`);
    return { name, text: readFileSync(join(folder, file), 'utf8').trim() };
  });
}

/** A rolldown plugin that writes the licences of the libraries in the bundle beside it, as they demand. */
export function bundledLicences() {
  return {
    name: 'bundled-licences',
    generateBundle() {
      const notices = licencesOf(this.getModuleIds()).map(({ name, text }) => `# ${name}\n\n${text}\n`);
      this.emitFile({ type: 'asset', fileName: 'LICENSES.md', source: notices.join('\n') });
    },
  };
}
