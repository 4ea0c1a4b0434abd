import { SCOPE } from './precache';
import { SHARE_TARGET, SHARED } from './sharing';

/** How long a picture waits for the page. It is held in memory only, which keeps this worker running. */
const PATIENCE_MS = 60_000;

let handOver: ((page: Pick<Client, 'postMessage'>) => void) | undefined;

export function isShare({ method, url }: Request): boolean {
  return method === 'POST' && url === SCOPE + SHARE_TARGET.path;
}

/** Opens the solver, and holds the picture until that asks for it. */
export function receiveShare(event: FetchEvent): void {
  const picture = event.request.formData().then(
    (form) => form.get(SHARE_TARGET.field),
    () => null,
  );
  event.respondWith(picture.then(() => Response.redirect(`${SCOPE}#/?${SHARED}`, 303)));
  event.waitUntil(
    new Promise<void>((done) => {
      const mine: typeof handOver = (page) =>
        void picture.then((file) => page.postMessage(file)).finally(done);
      handOver = mine;
      setTimeout(() => {
        if (handOver === mine) handOver = undefined;
        done();
      }, PATIENCE_MS);
    }),
  );
}

/** Answers with the picture, once, or else with null. */
export function giveShare(port: MessagePort): void {
  if (handOver) handOver(port);
  else port.postMessage(null);
  handOver = undefined;
}
