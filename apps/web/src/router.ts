import { createRouter, createWebHistory } from 'vue-router'
import { gameRoutes } from './games'

export const router = createRouter({
  history: createWebHistory(),
  scrollBehavior: (to, from, saved) => saved ?? (to.path === from.path ? false : { top: 0 }),
  routes: [...gameRoutes, { path: '/:unknown(.*)*', component: () => import('./views/NotFoundView.vue') }],
})
