<script setup lang="ts">
import { Star, WalletCards } from '@lucide/vue'
import { at, publicPoints } from '@playuniare/core/island'
import UiButton from '@/components/UiButton.vue'
import SeatBadge from '@/room/SeatBadge.vue'
import { useIslandText } from '../locales/island'
import { useIsland } from '../use-island'
import { usePlacing } from '../use-placing'

const { t } = useIslandText()
const { island } = useIsland()
const { previewed, victims, place } = usePlacing()
</script>

<template>
  <section
    v-if="previewed !== undefined && victims.length > 1"
    :aria-label="t('status.victim')"
    class="floating pointer-events-auto m-1 grid animate-pop-in grid-cols-1 gap-1 border-accent! p-1.5"
  >
    <h2 class="px-1 text-xs font-bold">{{ t('status.victim') }}</h2>
    <UiButton
      v-for="victim in victims"
      :key="victim"
      size="sm"
      class="px-2!"
      data-victim
      @click="place(previewed, victim)"
    >
      <SeatBadge :seat="victim" class="flex-1" />
      <Star class="size-3.5 shrink-0" role="img" :aria-label="t('counts.points')" />{{ publicPoints(island, victim) }}
      <WalletCards class="ml-1 size-3.5 shrink-0" role="img" :aria-label="t('counts.hand')" />{{
        at(island.players, victim).handSize
      }}
    </UiButton>
  </section>
</template>
