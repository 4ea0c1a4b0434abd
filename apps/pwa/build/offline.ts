import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { CONTENT_SECURITY_POLICY } from '../service-worker/policy.ts';
import { SHARE_TARGET } from '../service-worker/sharing.ts';
import { MANIFEST_ICONS } from './icons.ts';
import { integrityOf } from './integrity.ts';
import { languageCatalogue } from './languages.ts';

const MANIFEST: Partial<ManifestOptions> = {
  name: 'Raadgever',
  short_name: 'Raadgever',
  description:
    'Oplosser, tegenstander en coach voor Lingo, Woordkraker, Woordle en Wordle. Werkt zonder internet.',
  lang: 'nl',
  // No id: one would be read against the host's root, while the default follows start_url to any path.
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#faf4ea',
  theme_color: '#faf4ea',
  categories: ['games', 'education'],
  icons: MANIFEST_ICONS,
  share_target: {
    action: `./${SHARE_TARGET.path}`,
    method: 'POST',
    enctype: 'multipart/form-data',
    params: { files: [{ name: SHARE_TARGET.field, accept: ['image/png', 'image/jpeg', 'image/webp'] }] },
  },
  shortcuts: [
    { name: 'Oplossen', url: './#/' },
    { name: 'Spelen', url: './#/play' },
    { name: 'Coach', url: './#/coach' },
  ],
};

/** The manifest, the content security policy and a service worker that holds every file but further languages. */
export function offline(): Plugin[] {
  let folder = '';
  const policy: Plugin = {
    name: 'content-security-policy',
    apply: 'build',
    configResolved: ({ root, build }) => void (folder = resolve(root, build.outDir)),
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY } },
    ],
  };

  const pwa = VitePWA({
    registerType: 'prompt',
    injectRegister: false,
    manifest: MANIFEST,
    strategies: 'injectManifest',
    srcDir: 'service-worker',
    filename: 'sw.ts',
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      manifestTransforms: [
        (files) => ({
          manifest: files.map((file) => ({
            ...file,
            integrity: integrityOf(readFileSync(resolve(folder, file.url))),
          })),
        }),
      ],
    },
  });
  return [policy, languageCatalogue(), ...pwa];
}
