<script setup lang="ts">
import type { ReadonlyHero } from '@playuniare/core/dungeon'
import { ref } from 'vue'
import CardBrowser from '../cards/CardBrowser.vue'
import GameIcon from '../GameIcon.vue'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'

defineProps<{ hero: ReadonlyHero; pile: 'draw' | 'discard' | 'exhaust' }>()
const { t } = useDungeonText()
const isOpen = ref(false)
</script>

<template>
  <button
    type="button"
    :aria-label="`${t(`fight.piles.${pile}`)}: ${hero.piles[pile].length}`"
    :title="t(`fight.piles.${pile}`)"
    class="flex h-11 min-w-13 items-center justify-center gap-1 rounded-control border border-line-strong bg-sunken/85 px-1.5 font-bold hover:bg-hover"
    @click="isOpen = true"
  >
    <GameIcon :name="icons[pile]" class="size-6 text-ink-muted" />{{ hero.piles[pile].length }}
  </button>
  <CardBrowser
    v-if="isOpen"
    :title="t(`fight.piles.${pile}`)"
    :description="pile === 'draw' ? t('fight.unordered') : undefined"
    :cards="hero.piles[pile]"
    @closed="isOpen = false"
  />
</template>
