import type { RouteRecordRaw } from 'vue-router';

export default [
  {
    path: '/show',
    component: () => import('./ShowPage.vue'),
    meta: { title: 'show.title', tab: 'play', back: '/play', immersive: true },
  },
  {
    path: '/show/screen',
    component: () => import('./screen/ScreenPage.vue'),
    meta: { title: 'show.title', tab: 'play', immersive: true },
  },
] satisfies RouteRecordRaw[];
