<script setup lang="ts">
import { Timer } from '@lucide/vue'
import type { Room } from '@playuniare/core/engine'
import type { Match } from '@playuniare/core/protocol'
import { computed } from 'vue'
import { seatColor } from '@/components/seat-color'
import { formatCountdown } from '@/platform/locales/format'
import { useMatchText } from '../locales/match'
import { useRoomClock, useRoomStore } from '../store'
import { useOvertime } from './use-overtime'

/** One line: which game this is, the score, and the clock. */
const { room, match } = defineProps<{ room: Room; match: Match }>()
const { t } = useMatchText()
const store = useRoomStore()
const now = useRoomClock()
const overtime = useOvertime()

const place = computed(() => {
  const number = match.gameCount + (room.status === 'finished' || match.result ? 0 : 1)
  return [
    ...(room.tournament ? [t('round', { number: room.tournament.round })] : []),
    match.bestOf > 1 && number > 0 ? t('game', { number }) : t(`bestOf${match.bestOf}`),
  ].join(' · ')
})
/** The reader's own wins come first. */
const seats = computed(() => (store.seat === 1 ? [1, 0] : [0, 1]))
const endsAt = computed(() => (match.result ? null : (match.overtime?.endsAt ?? match.deadline)))
const call = computed(() => {
  if (!overtime.value) return undefined
  return overtime.value.turnsLeft < 0 ? t('timeUp') : t('overtime', { count: overtime.value.turnsLeft })
})
</script>

<template>
  <div
    class="flex h-6 shrink-0 items-center justify-center gap-3 px-2 text-xs font-semibold whitespace-nowrap tabular-nums"
    :class="call ? 'bg-warning text-on-accent' : 'bg-sunken text-ink-muted'"
    data-match
  >
    <span class="truncate">{{ place }}</span>
    <span v-if="match.bestOf > 1" class="flex gap-1 font-bold" :title="t('score')">
      <span
        v-for="seat in seats"
        :key="seat"
        class="not-first:before:pr-1 not-first:before:content-['–']"
        :class="{ 'text-(--tint)': !call }"
        :style="{ '--tint': seatColor(seat) }"
      >
        <span class="sr-only">{{ `${store.nameOf(seat)} ` }}</span>{{ match.wins[seat] }}
      </span>
    </span>
    <span v-if="call" role="status">{{ call }}</span>
    <span
      v-if="endsAt !== null && (overtime?.turnsLeft ?? 0) >= 0"
      role="timer"
      :aria-label="t('clock')"
      class="flex items-center gap-1"
      :class="{ 'text-ink': !call }"
    >
      <Timer class="size-3.5" aria-hidden="true" />{{ formatCountdown(Math.max(0, endsAt - now)) }}
    </span>
  </div>
</template>
