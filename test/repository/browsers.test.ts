// Looks up what the built app uses in MDN's tables. Newer syntax is the bundler's to rewrite.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parse } from 'postcss';
import { expect, it } from 'vitest';
import { OLDEST_BROWSERS } from '../../apps/pwa/build/browsers.js';
import { ROOT } from '../support/run.js';

const tables = createRequire(import.meta.url)('@mdn/browser-compat-data');
const DIST = join(ROOT, 'apps/pwa/dist');

/** Finishing touches, which an old browser may ignore. */
const OPTIONAL = /^css\.properties\.(cursor|scrollbar-|text-wrap|-webkit-(tap-highlight|touch-callout))/;

const built = (extension) =>
  readdirSync(DIST, { recursive: true })
    .filter((path) => path.endsWith(extension))
    .map((path) => readFileSync(join(DIST, path), 'utf8'));

function featuresOfStyles(css) {
  const features = [];
  parse(css).walk((node) => {
    if (node.type === 'atrule') features.push(`css.at-rules.${node.name}`);
    if (node.type === 'rule')
      features.push(
        ...(node.selector.match(/(?<=:)[a-z][a-z-]+/g) ?? []).map((name) => `css.selectors.${name}`),
      );
    if (node.type !== 'decl') return;
    const isPrefixedToo = node.parent.some(({ prop }) => prop === `-webkit-${node.prop}`);
    if (!isPrefixedToo) features.push(`css.properties.${node.prop}`);
    for (const [, word, call] of node.value.matchAll(/(?<![\w-])([a-z][a-z-]*)(\()?/g)) {
      if (call) features.push(`css.types.${word}`, `css.types.color.${word}`);
      else if (!isPrefixedToo) features.push(`css.properties.${node.prop}.${word}`);
    }
  });
  return features;
}

/** Constructors and static members. The type checker's `lib` holds back the methods of built-in objects. */
function featuresOfScript(script) {
  const made = [...script.matchAll(/\bnew ([A-Z]\w+)/g)].map(([, name]) => `api.${name}`);
  const statics = [...script.matchAll(/(?<![\w.$])([A-Z]\w{2,})\.(\w+)\(/g)].flatMap(([, name, member]) => [
    `api.${name}.${member}_static`,
    `javascript.builtins.${name}.${member}`,
  ]);
  return [...made, ...statics];
}

function browsersWithout(feature) {
  const support = feature.split('.').reduce((table, key) => table?.[key], tables)?.__compat?.support;
  const lacks = ([name, oldest]) =>
    ![support[name === 'ios' ? 'safari_ios' : name]]
      .flat()
      .some(
        ({ version_added: since, flags, prefix }) =>
          since &&
          !flags &&
          !prefix &&
          since.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0,
      );
  return support
    ? Object.entries(OLDEST_BROWSERS)
        .filter(lacks)
        .map(([name]) => name)
    : [];
}

const tooNew = (features) => [...new Set(features)].filter((feature) => browsersWithout(feature).length > 0);

it('the oldest browsers have every feature that the app needs', () => {
  const used = [...built('.css').flatMap(featuresOfStyles), ...built('.js').flatMap(featuresOfScript)];
  expect(used).toContain('css.properties.grid-template-columns.subgrid');
  const lacking = tooNew(used).filter((feature) => !OPTIONAL.test(feature));
  expect(lacking.map((feature) => `${feature}: ${browsersWithout(feature)}`)).toEqual([]);
});

it('would notice a newer one', () => {
  const used = [
    ...featuresOfStyles('@starting-style { a:open { field-sizing: content; color: light-dark(red, blue) } }'),
    ...featuresOfScript('Promise.withResolvers(); AbortSignal.any([]); new CloseWatcher();'),
  ];
  expect(tooNew(used).length).toBeGreaterThanOrEqual(7);
});
