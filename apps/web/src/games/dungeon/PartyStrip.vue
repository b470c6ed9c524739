<script setup lang="ts">
import { classOf, partyOf } from '@playuniare/core/dungeon'
import { seatColor } from '@/components/seat-color'
import { useRoomText } from '@/room/locales/room'
import { useRoomStore } from '@/room/store'
import GameIcon from './GameIcon.vue'
import { useDungeonText } from './locales/dungeon'
import { useRun } from './use-run'

const { t } = useDungeonText()
const room = useRoomText()
const store = useRoomStore()
const { run, hero, followedSeat } = useRun()
const isAway = (seat: number): boolean => typeof store.presence.awaySince[seat] === 'number'

/** A second pick of the same hero goes back to one's own. */
function follow(seat: number): void {
  followedSeat.value = followedSeat.value === seat ? undefined : seat
}
</script>

<template>
  <div
    role="group"
    :aria-label="t('party')"
    class="relative z-20 flex justify-center gap-1 p-1"
    :class="{ 'short:absolute short:top-11': run.fight }"
  >
    <button
      v-for="{ unit, classId, hp, maxHp } in partyOf(run)"
      :key="unit"
      type="button"
      :aria-pressed="unit === hero?.unit"
      class="flex min-h-11 max-w-40 min-w-0 flex-1 items-center gap-1.5 rounded-control border border-line bg-sunken/85 px-2 text-left text-xs aria-pressed:border-ink-muted"
      :class="{ 'short:w-11 short:flex-none': run.fight }"
      @click="follow(unit)"
    >
      <GameIcon :name="classOf(classId).icon" class="size-6 text-(--tint)" :style="{ '--tint': seatColor(unit) }" />
      <span class="min-w-0" :class="{ 'short:sr-only': run.fight }">
        <bdi class="block truncate font-bold">{{ store.nameOf(unit) }}</bdi>
        <span v-if="isAway(unit)" class="block truncate text-warning">{{ room.t('seat.away') }}</span>
        <span v-else class="text-ink-muted">{{ hp }}/{{ maxHp }}</span>
      </span>
    </button>
  </div>
</template>
