<script setup lang="ts">
import { useFocus } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useRoomStore } from '@/room/store'
import { knownFace, placesIn } from './layout/places'
import { useCardsText } from './locales/cards'
import CardGrid from './sheets/CardGrid.vue'
import { useOverlays } from './state/use-overlays'
import { useTable } from './state/use-table'

const { t } = useCardsText()
const store = useRoomStore()
const { table, nearSeat, send } = useTable()
const { zoomed } = useOverlays()
const panel = useTemplateRef('panel')
useFocus(panel, { initialValue: true })

const isChoosing = computed(() => table.value.stage === 'choosing')
const firstPlayerNews = computed(() => {
  const { firstSeat, seats } = table.value
  const first = firstSeat === null || firstSeat === nearSeat.value ? undefined : seats[firstSeat]
  return first && t(first.hasSettledHand ? 'opening.firstHasDecided' : 'opening.mayWait')
})
const isBusy = computed(() => store.pending.length > 0)

function settle(type: 'hand-kept' | 'hand-mulliganed'): void {
  void send({ type })
  // One person who plays both seats has nobody to hide a hand from.
  if (store.heldSeats.length > 1) void send({ type: 'hand-shown', isShown: true })
}
</script>

<template>
  <div class="absolute inset-0 z-400 grid animate-fade-in place-items-center bg-sunken/60 p-2">
    <section
      ref="panel"
      tabindex="-1"
      aria-labelledby="opening-title"
      class="floating flex max-h-full max-w-full flex-col items-center gap-3 p-4 text-center outline-none sm:gap-4 sm:p-6 short:gap-2 short:p-3"
    >
      <header>
        <h2 id="opening-title" class="text-xl font-bold">
          {{ t(isChoosing ? 'opening.choose' : table.firstSeat === nearSeat ? 'opening.first' : 'opening.second') }}
        </h2>
        <p class="mt-1 text-sm text-ink-muted">{{ t(isChoosing ? 'opening.chooseHint' : 'opening.mulliganHint') }}</p>
        <p v-if="firstPlayerNews" role="status" class="mt-1 text-sm font-semibold text-accent">{{ firstPlayerNews }}</p>
      </header>
      <div v-if="isChoosing" class="flex gap-3">
        <UiButton
          size="lg"
          variant="primary"
          :disabled="isBusy"
          @click="send({ type: 'first-player-chosen', isFirst: true })"
          >{{ t('opening.goFirst') }}</UiButton
        >
        <UiButton size="lg" :disabled="isBusy" @click="send({ type: 'first-player-chosen', isFirst: false })">{{
          t('opening.goSecond')
        }}</UiButton>
      </div>
      <template v-else>
        <CardGrid
          class="min-h-0 [--grid-card:min(4.6rem,18.5vw)] sm:max-w-[40rem] sm:[--grid-card:min(9rem,18dvh)] short:max-w-none short:[--grid-card:min(5.5rem,10vw)]"
          :places="placesIn(table, nearSeat, 'hand')"
          @card-picked="zoomed = knownFace($event.card)"
        />
        <div class="flex flex-wrap justify-center gap-3 max-sm:gap-2">
          <UiButton
            v-if="store.mode === 'solo'"
            size="lg"
            variant="ghost"
            class="px-3!"
            @click="store.source?.restart?.({ shouldStart: true, isDiscarded: true })"
            >{{ t('opening.newHand') }}</UiButton
          >
          <UiButton size="lg" :disabled="isBusy" @click="settle('hand-mulliganed')">{{
            t('opening.mulligan')
          }}</UiButton>
          <UiButton size="lg" variant="primary" :disabled="isBusy" @click="settle('hand-kept')">{{
            t('opening.keep')
          }}</UiButton>
        </div>
      </template>
    </section>
  </div>
</template>
