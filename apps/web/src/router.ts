import type { Component } from 'vue'
import { createRouter, createWebHistory } from 'vue-router'
import { useClubStore } from './club/store'
import { closeTopmostOnBack } from './platform/use-back'
import { usePlayerStore } from './player/store'
import HomeView from './views/HomeView.vue'

const replayView = (): Promise<Component> => import('./views/ReplayView.vue')

export const router = createRouter({
  history: createWebHistory(),
  scrollBehavior: (to, from, saved) => saved ?? (to.path === from.path ? false : { top: 0 }),
  routes: [
    { path: '/', component: HomeView, meta: { isForAnyone: true } },
    { path: '/rooms/:code', component: () => import('./views/RoomView.vue'), props: true },
    {
      path: '/solo/:code',
      component: () => import('./views/SoloView.vue'),
      props: true,
      meta: { isForAnyone: true },
      // Solo play needs no server once it is loaded, and that goes for its replay too.
      beforeEnter: () => void replayView().catch(() => undefined),
    },
    { path: '/games', component: () => import('./views/GamesView.vue') },
    { path: '/replays/file', component: replayView },
    { path: '/replays/solo/:code', component: replayView, props: true },
    { path: '/replays/:code/:gameNumber(\\d+)', component: replayView, props: true },
    { path: '/r/:shareId', component: replayView, props: true },
    { path: '/tournaments', component: () => import('./views/TournamentsView.vue') },
    {
      path: '/tournaments/:tournamentId/:screen(tv)?',
      component: () => import('./views/TournamentView.vue'),
      props: true,
    },
    {
      path: '/owner/:section(players|rooms|cards|notice|log)?',
      component: () => import('./views/OwnerView.vue'),
      props: true,
    },
    { path: '/credits', component: () => import('./views/CreditsView.vue') },
    { path: '/import', component: () => import('./views/ImportView.vue') },
    { path: '/cards', component: () => import('./views/CardsView.vue') },
    { path: '/decks', component: () => import('./views/DecksView.vue') },
    { path: '/d/:deckId', component: () => import('./views/DeckView.vue'), props: true },
    { path: '/village', component: () => import('./views/VillageView.vue') },
    { path: '/:unknown(.*)*', component: () => import('./views/NotFoundView.vue') },
  ],
})

router.beforeEach(closeTopmostOnBack)

// After a wipe, a page must not decide that there is no player before the cookie has been tried, and a stranger's
// must not ask for what the club's door will refuse. Home and solo play never wait for the server. The page's
// script is fetched meanwhile.
router.beforeResolve(async ({ meta }) => {
  if (!meta.isForAnyone) await Promise.all([usePlayerStore().whenRestored(), useClubStore().whenKnown()])
})
