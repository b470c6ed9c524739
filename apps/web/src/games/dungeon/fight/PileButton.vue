<script setup lang="ts">
import { Eye } from '@lucide/vue'
import type { ReadonlyHero } from '@playuniare/core/dungeon'
import { computed, ref } from 'vue'
import CardBrowser from '../cards/CardBrowser.vue'
import GameIcon from '../GameIcon.vue'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'

const { hero, pile } = defineProps<{ hero: ReadonlyHero; pile: 'draw' | 'discard' | 'exhaust' }>()
const { t } = useDungeonText()
const isOpen = ref(false)
const known = computed(() => (pile === 'draw' ? hero.piles.top : []))
const count = computed(() => hero.piles[pile].length + known.value.length)
</script>

<template>
  <button
    type="button"
    :aria-label="`${t(`fight.piles.${pile}`)}: ${count}`"
    :title="t(`fight.piles.${pile}`)"
    class="relative flex h-11 min-w-12 items-center justify-center gap-0.5 rounded-control border border-line-strong bg-sunken/85 px-1 text-sm font-bold hover:bg-hover roomy:min-w-14 roomy:text-base"
    @click="isOpen = true"
  >
    <GameIcon :name="icons[pile]" class="size-5 text-ink-muted roomy:size-6" />{{ count }}
    <span
      v-if="known.length > 0"
      data-foreseen
      class="absolute -top-1 -right-1 flex items-center gap-px rounded-full bg-accent px-1 text-2xs text-on-accent"
      ><Eye class="size-3" aria-hidden="true" />{{ known.length }}</span
    >
  </button>
  <CardBrowser
    v-if="isOpen"
    :title="t(`fight.piles.${pile}`)"
    :description="pile === 'draw' ? t(known.length > 0 ? 'fight.partlyOrdered' : 'fight.unordered') : undefined"
    :cards="hero.piles[pile]"
    :ordered="known"
    @closed="isOpen = false"
  />
</template>
