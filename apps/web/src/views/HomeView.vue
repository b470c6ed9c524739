<script setup lang="ts">
import { games } from '@/games'
import JoinForm from '@/room/online/JoinForm.vue'
import ContinueList from './home/ContinueList.vue'
import { useHomeText } from './locales/home'
import AppPage from './page/AppPage.vue'

const { t } = useHomeText()
const { cards, ...otherGames } = games
</script>

<template>
  <AppPage :title="t('title')" is-title-hidden>
    <div class="grid grid-cols-1 items-start gap-4 sm:gap-6 md:grid-cols-5">
      <component :is="cards.Tile" />
      <section class="panel p-5 sm:p-6 md:col-span-2">
        <h2 class="text-lg font-bold">{{ t('join.title') }}</h2>
        <p class="mt-1 mb-4 text-sm text-ink-muted">{{ t('join.hint') }}</p>
        <JoinForm />
      </section>
      <ContinueList class="self-stretch md:col-span-3" />
      <div class="grid gap-4 sm:gap-6 md:col-span-5 lg:grid-cols-2">
        <component :is="Tile" v-for="({ Tile }, id) in otherGames" :key="id" />
      </div>
    </div>
  </AppPage>
</template>
