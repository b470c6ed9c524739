<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { gameIds } from '@playuniare/core/games'
import { defineAsyncComponent } from 'vue'
import RoomList from '@/club/find/RoomList.vue'
import { useClubStore } from '@/club/store'
import UiButton from '@/components/UiButton.vue'
import * as games from '@/games'
import JoinForm from '@/room/online/JoinForm.vue'
import ContinueList from './home/ContinueList.vue'
import PublicRoomButton from './home/PublicRoomButton.vue'
import { useHomeText } from './locales/home'
import AppPage from './page/AppPage.vue'

const HomeNotices = defineAsyncComponent(() => import('@/club/notices/HomeNotices.vue'))
const store = useClubStore()
const { t } = useHomeText()
// The card table is the main game, and has the banner.
const otherIds = gameIds.filter((id) => id !== 'cards')
// On a first visit, the store is asking already.
if (store.hasAsked) void store.refresh()
</script>

<template>
  <AppPage :title="t('title')" is-title-hidden>
    <div class="grid grid-cols-1 items-start gap-4 sm:gap-6 md:grid-cols-5">
      <HomeNotices v-if="store.club?.notice || store.club?.accesses.length" :club="store.club" class="col-span-full" />
      <component :is="games.cards.Tile" />
      <RoomList class="col-span-full">
        <template #action><PublicRoomButton /></template>
      </RoomList>
      <section class="panel p-5 sm:p-6 md:col-span-2">
        <h2 class="text-lg font-bold">{{ t('join.title') }}</h2>
        <p class="mt-1 mb-4 text-sm text-ink-muted">{{ t('join.hint') }}</p>
        <JoinForm />
        <UiButton
          variant="ghost"
          :icon="Trophy"
          to="/tournaments"
          class="mt-2 -mb-3 -ml-2 px-2! whitespace-normal! text-left"
          >{{ t('join.tournaments') }}</UiButton
        >
      </section>
      <ContinueList class="self-stretch md:col-span-3" />
      <div class="grid gap-4 sm:gap-6 md:col-span-5 lg:grid-cols-2">
        <component :is="games[id].Tile" v-for="id in otherIds" :key="id" />
      </div>
    </div>
  </AppPage>
</template>
