<script setup lang="ts">
import { awaitedSeats } from '@playuniare/core/island'
import { computed } from 'vue'
import { seatColor } from '@/components/seat-color'
import UiButton from '@/components/UiButton.vue'
import { useCommonText } from '@/platform/locales/common'
import { describeResult } from '@/room/log/describe-room-event'
import { useRoomStore } from '@/room/store'
import TurnTimer from '@/room/TurnTimer.vue'
import DicePair from './DicePair.vue'
import { useIslandText } from './locales/island'
import { useIsland } from './use-island'
import { usePlacing } from './use-placing'

const { t } = useIslandText()
const common = useCommonText()
const store = useRoomStore()
const { island, ownSeat } = useIsland()
const { piece, wished, previewed, victims, place, cancel } = usePlacing()

const text = computed(() => {
  const { turn } = island.value
  if (store.room?.result) return describeResult(store.room.result, store.nameOf)
  if (turn.phase === 'discard')
    return t('status.others.discard', { name: awaitedSeats(island.value).map(store.nameOf).join(', ') })
  if (turn.seat !== ownSeat.value) return t(`status.others.${turn.phase}`, { name: store.nameOf(turn.seat) })
  if (victims.value.length > 1) return t('status.victim')
  return piece.value ? t(`status.place.${piece.value}`) : t(turn.phase === 'roll' ? 'status.roll' : 'status.main')
})
</script>

<template>
  <div
    class="flex min-h-12 flex-wrap items-center gap-x-2 rounded-card border bg-sunken/90 py-px pr-1 pl-3"
    :class="island.turn.seat === ownSeat ? 'border-accent' : 'border-line-strong'"
    :data-phase="island.turn.phase"
  >
    <span class="size-3 shrink-0 rounded-full bg-(--tint)" :style="{ '--tint': seatColor(island.turn.seat) }" />
    <p role="status" class="min-w-24 flex-1 text-sm leading-tight font-semibold">{{ text }}</p>
    <TurnTimer v-if="island.turn.deadline !== null" :deadline="island.turn.deadline" class="text-sm" />
    <template v-if="previewed !== undefined">
      <template v-if="victims.length > 1">
        <UiButton
          v-for="victim in victims"
          :key="victim"
          size="sm"
          variant="primary"
          class="max-w-28"
          data-victim
          @click="place(previewed, victim)"
        >
          <span
            class="size-3 shrink-0 rounded-full ring-1 ring-sunken bg-(--tint)"
            :style="{ '--tint': seatColor(victim) }"
          /><bdi class="truncate">{{ store.nameOf(victim) }}</bdi>
        </UiButton>
      </template>
      <UiButton v-else size="sm" variant="primary" @click="place(previewed)">{{ t('confirm') }}</UiButton>
    </template>
    <UiButton v-else-if="wished && piece === wished" size="sm" @click="cancel">{{ common.t('cancel') }}</UiButton>
    <DicePair v-else-if="island.turn.dice" :key="island.turn.number" :dice="island.turn.dice" />
  </div>
</template>
