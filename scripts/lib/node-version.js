import { readFileSync } from 'node:fs';

/**
 * Whether a version lies in a range of the form `^20.19.0 || >=24.0.0`. No library is installed yet to say so.
 * @param {string} version
 * @param {string} range
 * @returns {boolean}
 */
export function isWithin(version, range) {
  return range.split('||').some((part) => {
    const least = part.replace(/[^\d.]/g, '');
    const isRecent = version.localeCompare(least, 'en', { numeric: true }) >= 0;
    return isRecent && (part.includes('>=') || parseInt(version) === parseInt(least));
  });
}

/** Ends the process on a Node that the tools would fail on later, with a message that names no cause. */
export function checkNodeVersion() {
  const { engines } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  if (isWithin(process.versions.node, engines.node)) return;
  console.error(
    `Raadgever needs Node ${engines.node}, and this is ${process.versions.node}. See https://nodejs.org.`,
  );
  process.exit(1);
}
