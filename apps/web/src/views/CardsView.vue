<script setup lang="ts">
import { shallowRef } from 'vue'
import type { PicturedCard } from '@/games/cards/faces/catalog'
import CardLibrary from '@/games/cards/library/CardLibrary.vue'
import CardViewer from '@/games/cards/library/CardViewer.vue'
import LibraryTile from '@/games/cards/library/LibraryTile.vue'
import { useLibraryText } from '@/games/cards/library/locales/library'
import { usePageTitle } from '@/platform/use-page-title'
import AppHeader from './page/AppHeader.vue'

const { t } = useLibraryText()
const enlarged = shallowRef<{ card: PicturedCard; among: PicturedCard[] }>()
usePageTitle(() => t('title'))
</script>

<template>
  <div class="page-glow flex h-dvh flex-col">
    <AppHeader />
    <main class="mx-auto flex min-h-0 w-full max-w-6xl flex-1 flex-col sm:px-2 sm:pt-2 short:pt-0">
      <h1 class="sr-only">{{ t('title') }}</h1>
      <CardLibrary v-slot="tile" class="flex-1" @card-entered="enlarged = { card: $event, among: [$event] }">
        <LibraryTile :card="tile.card" @pressed="enlarged = tile" @enlarged="enlarged = tile" />
      </CardLibrary>
    </main>
    <CardViewer v-if="enlarged" v-bind="enlarged" @closed="enlarged = undefined" />
  </div>
</template>
