const MODELS = /jschardet[\\/]build[\\/]models[\\/](models|idf)\.bin\.js$/;
const INFLATE = /jschardet[\\/]build[\\/]runtime[\\/]decompress\.js$/;
const EMPTY = {
  models: 'Uint8Array.of(0x43, 0x4d, 0x44, 0x32, 0, 0, 0, 0)',
  idf: 'new Uint8Array(65536)',
};

/**
 * A rolldown plugin that leaves out jschardet's language statistics: 700 kB gzipped, and 23 MB once unpacked.
 * They only choose between code pages, and `decodeText` offers one. It also takes the inflater that needs no Node.
 */
export function leanDetector() {
  return {
    name: 'lean-detector',
    load(id) {
      if (INFLATE.test(id)) return "export * from './decompress.browser.js';";
      const name = MODELS.exec(id)?.[1];
      return name ? `export const readBytes = () => ${EMPTY[name]};` : null;
    },
  };
}
