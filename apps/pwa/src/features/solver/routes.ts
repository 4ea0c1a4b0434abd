import type { RouteRecordRaw } from 'vue-router';

export default [
  {
    path: '/',
    component: () => import('./SolverPage.vue'),
    meta: { title: 'solver.title', tab: 'solve', gameChoice: true },
  },
  {
    path: '/find',
    component: () => import('./find/FindPage.vue'),
    meta: { title: 'solver.find.title', tab: 'solve', back: '/', gameChoice: true, immersive: true },
  },
] satisfies RouteRecordRaw[];
