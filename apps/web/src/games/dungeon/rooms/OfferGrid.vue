<script setup lang="ts">
import type { ReadonlyHero, ReadonlyPrompt } from '@playuniare/core/dungeon'
import { partition } from 'es-toolkit'
import { computed } from 'vue'
import { useIsScreenSmall } from '@/platform/screen'
import CardTile from '../cards/CardTile.vue'
import DungeonCard from '../cards/DungeonCard.vue'
import { describeOption } from './describe-option'
import JobOffer from './JobOffer.vue'
import PriceTag from './PriceTag.vue'
import ThingTile from './ThingTile.vue'

const { prompt } = defineProps<{ prompt: ReadonlyPrompt; hero: ReadonlyHero }>()
const picked = defineModel<number>()
const isSmall = useIsScreenSmall()
const isShop = computed(() => prompt.kind === 'shop')
/** On a phone a shop's wares are small, so that all are in sight at once. */
const isCompact = computed(() => isShop.value && isSmall.value)
const rows = computed(() => {
  const offers = prompt.options.map((option, index) => ({ option, index, thing: describeOption(option) }))
  return partition(offers, ({ option }) => option.type === 'card').filter((row) => row.length > 0)
})

function widthOf(type: string): string {
  if (isCompact.value) return 'max-w-28 flex-1'
  if (type === 'job') return 'max-w-40 flex-1 roomy:max-w-88'
  if (type === 'card') return isShop.value ? 'max-w-[17cqh] flex-1' : 'max-w-[28cqh] flex-1 short:max-w-[44cqh]'
  return isShop.value ? 'w-[min(23rem,48%)] roomy:*:py-2' : 'w-full max-w-xl'
}
</script>

<template>
  <div
    v-for="(row, place) in rows"
    :key="place"
    class="flex w-full flex-wrap justify-center"
    :class="isCompact ? 'gap-1' : row[0]?.option.type === 'card' ? 'gap-2.5 roomy:gap-5' : 'gap-1.5 roomy:gap-3'"
  >
    <button
      v-for="{ option, index, thing } in row"
      :key="index"
      type="button"
      :data-offer="option.type"
      :disabled="option.isTaken"
      :aria-pressed="picked === index"
      class="relative min-w-0 transition-transform duration-150 *:first:rounded-lg enabled:hover:-translate-y-1 disabled:opacity-35 aria-pressed:*:first:shadow-glow aria-pressed:*:first:outline-2 aria-pressed:*:first:outline-offset-2 aria-pressed:*:first:outline-ink"
      :class="widthOf(option.type)"
      @click="picked = index"
    >
      <template v-if="option.type === 'card'">
        <CardTile v-if="isCompact" :card="option" class="h-[clamp(4rem,19cqh,7rem)]! short:h-[32cqh]!" />
        <DungeonCard v-else :card="option" />
        <PriceTag :option="option" :gold="hero.gold" />
      </template>
      <JobOffer v-else-if="option.type === 'job'" :class-id="hero.classId" :job="option" />
      <ThingTile v-else-if="thing" :thing="thing" :is-compact="isCompact"
        ><PriceTag :option="option" :gold="hero.gold"
      /></ThingTile>
    </button>
  </div>
</template>
