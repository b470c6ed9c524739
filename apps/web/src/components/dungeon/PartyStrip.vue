<script setup lang="ts">
import { classOf, partyOf } from '@playuniare/core/dungeon'
import { seatColor } from '@/components/ui/seat-color'
import { useDungeonText } from '@/locales/dungeon'
import { useRoomStore } from '@/stores/room'
import GameIcon from './GameIcon.vue'
import { useRun } from './use-run'

const { t } = useDungeonText()
const store = useRoomStore()
const { run, hero, followedSeat } = useRun()

/** A second pick of the same hero goes back to one's own. */
function follow(seat: number): void {
  followedSeat.value = followedSeat.value === seat ? undefined : seat
}
</script>

<template>
  <div role="group" :aria-label="t('party')" class="relative flex justify-center gap-1 p-1">
    <button
      v-for="{ unit, classId, hp, maxHp } in partyOf(run)"
      :key="unit"
      type="button"
      :aria-pressed="unit === hero?.unit"
      class="flex min-h-11 max-w-40 min-w-0 flex-1 items-center gap-1.5 rounded-control border border-line bg-sunken/85 px-2 text-left text-xs aria-pressed:border-ink-muted"
      @click="follow(unit)"
    >
      <GameIcon :name="classOf(classId).icon" class="size-6" :style="{ color: seatColor(unit) }" />
      <span class="min-w-0">
        <bdi class="block truncate font-bold">{{ store.nameOf(unit) }}</bdi>
        <span class="text-ink-muted">{{ hp }}/{{ maxHp }}</span>
      </span>
    </button>
  </div>
</template>
