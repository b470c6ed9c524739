<script setup lang="ts">
import type { ReadonlyPrompt } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import DungeonCard from '../cards/DungeonCard.vue'
import { describeOption } from './describe-option'
import PriceTag from './PriceTag.vue'
import ThingTile from './ThingTile.vue'

const { prompt } = defineProps<{ prompt: ReadonlyPrompt; gold: number }>()
const picked = defineModel<number>()
const offers = computed(() => prompt.options.map((option, index) => ({ option, index, thing: describeOption(option) })))
const BUTTON =
  'transition-transform duration-150 enabled:hover:-translate-y-1 disabled:opacity-35 aria-pressed:*:first:shadow-glow aria-pressed:*:first:outline-2 aria-pressed:*:first:outline-offset-4 aria-pressed:*:first:outline-ink'
</script>

<template>
  <div class="flex w-full flex-wrap justify-center gap-2.5 empty:hidden sm:gap-5 short:gap-3">
    <template v-for="{ option, index } in offers" :key="index">
      <button
        v-if="option.type === 'card'"
        type="button"
        data-offer="card"
        :disabled="option.isTaken"
        :aria-pressed="picked === index"
        class="*:first:rounded-lg"
        :class="[
          BUTTON,
          prompt.kind === 'shop' ? 'w-[min(29cqw,19cqh)] short:w-26' : 'w-[min(29cqw,27cqh)] short:w-30',
        ]"
        @click="picked = index"
      >
        <DungeonCard :card="option" />
        <PriceTag :option="option" :gold="gold" />
      </button>
    </template>
  </div>
  <div class="flex w-full flex-wrap justify-center gap-2 empty:hidden sm:gap-3 short:gap-2">
    <template v-for="{ option, index, thing } in offers" :key="index">
      <button
        v-if="thing"
        type="button"
        :data-offer="option.type"
        :disabled="option.isTaken"
        :aria-pressed="picked === index"
        class="relative sm:w-84"
        :class="[BUTTON, prompt.kind === 'shop' ? 'max-sm:flex-1 short:w-24' : 'w-full short:w-[49%]']"
        @click="picked = index"
      >
        <ThingTile :thing="thing" :is-compact="prompt.kind === 'shop'"
          ><PriceTag :option="option" :gold="gold"
        /></ThingTile>
      </button>
    </template>
  </div>
</template>
