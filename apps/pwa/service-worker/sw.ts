import { CONTENT_SECURITY_POLICY } from './policy';
import { belongsToApp, dropOtherBuilds, fillCache, findCached, PAGE, SCOPE } from './precache';
import { giveShare, isShare, receiveShare } from './share-target';
import { SHARED } from './sharing';

declare const self: ServiceWorkerGlobalScope;

async function respond(request: Request, url: string): Promise<Response> {
  const response = (await findCached(url).catch(() => undefined)) ?? (await fetch(request));
  if (request.destination !== 'worker' || !response.ok) return response;
  // A worker takes its policy from its own response, not from the page, and static hosts set no headers.
  const headers = new Headers(response.headers);
  headers.set('Content-Security-Policy', CONTENT_SECURITY_POLICY);
  return new Response(response.body, { headers });
}

self.addEventListener('install', (event) => event.waitUntil(fillCache()));

// So that the first visit already carries on offline.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  if (isShare(event.request)) return receiveShare(event);
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname === SCOPE ? PAGE : origin + pathname;
  if (event.request.method === 'GET' && belongsToApp(url)) event.respondWith(respond(event.request, url));
});

// Pages of earlier builds send these too, so their names stay.
self.addEventListener('message', (event) => {
  if (event.data?.type === SHARED && event.ports[0]) giveShare(event.ports[0]);
  if (event.data?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  // The cache is filled again in case something else on this host has emptied it.
  if (event.data?.type === 'PAGE_STARTED')
    event.waitUntil(fillCache().then(dropOtherBuilds).catch(console.warn));
});
