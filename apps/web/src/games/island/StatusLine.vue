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
const { island, ownSeat, isDiscardAside } = useIsland()
const { piece, wished, previewed, victims, place, cancel } = usePlacing()

const mustDiscard = computed(() => island.value.players[ownSeat.value ?? -1]?.mustDiscard ?? 0)
const isOwn = computed(() =>
  island.value.turn.phase === 'discard' ? mustDiscard.value > 0 : island.value.turn.seat === ownSeat.value,
)
const text = computed(() => {
  const { phase, seat } = island.value.turn
  if (store.room?.result) return describeResult(store.room.result, store.nameOf)
  if (mustDiscard.value > 0) return t('discard', { count: mustDiscard.value })
  const awaited = phase === 'discard' ? awaitedSeats(island.value) : [seat]
  if (!isOwn.value) return t(`status.others.${phase}`, { name: awaited.map(store.nameOf).join(', ') })
  if (piece.value) return t(`status.place.${piece.value}`)
  return t(phase === 'roll' || phase === 'building' ? `status.${phase}` : 'status.main')
})
</script>

<template>
  <div
    class="flex h-11 min-w-0 items-center gap-1.5 self-end pl-2.5 landscape:h-12 landscape:pr-2"
    :data-phase="island.turn.phase"
  >
    <span class="size-2.5 shrink-0 rounded-full bg-(--tint)" :style="{ '--tint': seatColor(island.turn.seat) }" />
    <p
      role="status"
      class="line-clamp-3 min-w-0 flex-1 text-xs leading-[1.15] font-semibold wrap-anywhere sm:text-sm short:text-xs"
      :class="{ 'text-accent': isOwn && store.canAct }"
    >
      {{ text }}
    </p>
    <TurnTimer v-if="island.turn.deadline !== null" :deadline="island.turn.deadline" class="text-xs" />
    <UiButton v-if="mustDiscard > 0 && isDiscardAside" size="sm" variant="primary" @click="isDiscardAside = false">{{
      t('pick')
    }}</UiButton>
    <UiButton
      v-else-if="previewed !== undefined && victims.length < 2"
      size="sm"
      variant="primary"
      @click="place(previewed)"
      >{{ t('confirm') }}</UiButton
    >
    <UiButton v-else-if="wished && piece === wished" size="sm" @click="cancel">{{ common.t('cancel') }}</UiButton>
    <DicePair v-else-if="island.turn.dice" :key="island.turn.number" :dice="island.turn.dice" />
  </div>
</template>
