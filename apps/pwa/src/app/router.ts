import { useEventListener } from '@vueuse/core';
import { createRouter, createWebHashHistory, type Router, type RouteRecordRaw } from 'vue-router';
import { t } from '@/locales';
import { closeSheets, watchSheetHistory } from '@/services/sheets';
import { showToast } from '@/services/toast';
import { prepareFeature } from './language';

const features = import.meta.glob<RouteRecordRaw[]>('../features/*/routes.ts', {
  eager: true,
  import: 'default',
});

function featureRoutes(): RouteRecordRaw[] {
  return Object.entries(features).flatMap(([path, routes]) =>
    routes.map((route) => ({ ...route, meta: { ...route.meta, feature: path.split('/').at(-2) } })),
  );
}

/** The router listens only once its first screen is there, and puts back the address that it started with. */
async function followEarlyLink(router: Router): Promise<void> {
  let path: string | undefined;
  const stopListening = useEventListener('popstate', () => (path = location.hash.slice(1)));
  await router.isReady().finally(stopListening);
  if (path !== undefined) await router.replace(path || '/');
}

export function makeRouter(): Router {
  watchSheetHistory();
  const router = createRouter({ history: createWebHashHistory(), routes: featureRoutes() });
  let messages: Promise<void>;

  router.beforeEach(async (to) => {
    // The messages load beside the screen's code, and are awaited with it.
    messages = prepareFeature(to.meta.feature);
    messages.catch(() => {});
    await closeSheets();
    if (to.matched.length > 0 || to.path === '/') return true;
    await messages;
    showToast(t('nav.notFound'));
    return { path: '/', replace: true };
  });
  router.beforeResolve(() => messages);
  router.onError((error, to) => {
    console.warn(error);
    // A browser remembers a failed import until the page loads again.
    const run = (): void => {
      history.replaceState(null, '', router.resolve(to).href);
      location.reload();
    };
    showToast(t('nav.loadFailed'), {
      tone: 'error',
      sticky: true,
      action: { label: t('common.retry'), run },
    });
  });
  // A screen that fails to load is reported above.
  followEarlyLink(router).catch(() => {});
  return router;
}
