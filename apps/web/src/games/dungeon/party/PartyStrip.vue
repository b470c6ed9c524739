<script setup lang="ts">
import { partyOf } from '@playuniare/core/dungeon'
import { seatColor } from '@/components/seat-color'
import { useRoomText } from '@/room/locales/room'
import { useRoomStore } from '@/room/store'
import HeroFigure from '../art/HeroFigure.vue'
import { useDungeonText } from '../locales/dungeon'
import { useRun } from '../use-run'

const { t } = useDungeonText()
const room = useRoomText()
const store = useRoomStore()
const { run, hero, inspectedSeat } = useRun()
</script>

<template>
  <div role="group" :aria-label="t('party')" class="relative z-20 flex justify-center gap-1 p-1 short:flex-col">
    <button
      v-for="member in partyOf(run)"
      :key="member.unit"
      type="button"
      aria-haspopup="dialog"
      class="flex min-h-11 max-w-40 min-w-0 flex-1 items-center gap-1.5 rounded-control border bg-sunken/85 px-1.5 text-left text-xs hover:bg-raised short:w-24 short:flex-none"
      :class="member.unit === hero?.unit ? 'border-(--tint)' : 'border-line'"
      :style="{ '--tint': seatColor(member.unit) }"
      @click="inspectedSeat = member.unit"
    >
      <HeroFigure :character="member" is-portrait class="size-7 ring-2 ring-(--tint) sm:size-8" />
      <span class="min-w-0">
        <bdi class="block truncate font-bold">{{ store.nameOf(member.unit) }}</bdi>
        <span v-if="store.isAway(member.unit)" class="block truncate text-warning">{{ room.t('seat.away') }}</span>
        <span v-else class="text-ink-muted">{{ member.hp }}/{{ member.maxHp }}</span>
      </span>
    </button>
  </div>
</template>
