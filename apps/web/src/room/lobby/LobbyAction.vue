<script setup lang="ts">
import { Armchair, Check, Play, Trophy } from '@lucide/vue'
import { type Room, takenSeats } from '@playuniare/core/engine'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useTask } from '@/components/use-task'
import { useEndings } from '../ending/use-endings'
import { useHostText } from '../locales/host'
import { useMatchText } from '../locales/match'
import { useRoomText } from '../locales/room'
import { useRoomStore } from '../store'

const { room } = defineProps<{ room: Room }>()
const { t } = useRoomText()
const hostText = useHostText()
const matchText = useMatchText()
const store = useRoomStore()
const { run } = useTask()
const { tournamentPath } = useEndings()
const isOver = computed(() => room.tournament && room.match?.result)
const isReady = computed(() => store.seat !== null && room.seats[store.seat]?.isReady)
const hasFreeSeat = computed(() => room.seats.includes(null))
const needsPlayers = computed(() => takenSeats(room).length < (store.source?.game.seats.min ?? 0))
const hint = computed(() => {
  if (room.isSolo) return room.seats.length > 1 ? t('lobby.setUpEach') : undefined
  if (isOver.value) return undefined
  if (!store.isSeated) return store.isHost ? hostText.t('hosting') : t('spectating')
  return t(isReady.value ? 'lobby.needsOthers' : needsPlayers.value ? 'lobby.needsPlayers' : 'lobby.needsYou')
})

/** Readies every seat, the first one last so that the game opens on it. It stops at a seat that is refused. */
async function startSolo(): Promise<void> {
  for (const seat of store.heldSeats.toReversed()) {
    store.switchSeat(seat)
    if (!(await store.send({ type: 'player-readied', isReady: true })).ok) return
  }
}
</script>

<template>
  <div class="flex items-center justify-between gap-4">
    <p class="text-sm text-ink-muted" role="status">{{ hint }}</p>
    <UiButton v-if="room.isSolo" variant="primary" size="lg" :icon="Play" class="min-w-40" @click="run(startSolo)">{{
      t('lobby.start')
    }}</UiButton>
    <UiButton v-else-if="isOver" variant="primary" size="lg" :icon="Trophy" :to="tournamentPath">{{
      matchText.t('tournament')
    }}</UiButton>
    <UiButton
      v-else-if="store.isSeated"
      :variant="isReady ? 'secondary' : 'primary'"
      size="lg"
      :icon="isReady ? undefined : Check"
      class="shrink-0 sm:min-w-48"
      @click="store.send({ type: 'player-readied', isReady: !isReady })"
    >
      {{ t(isReady ? 'lobby.cancelReady' : 'lobby.ready') }}
    </UiButton>
    <UiButton v-else-if="hasFreeSeat" variant="primary" size="lg" :icon="Armchair" @click="store.source?.sit?.()">{{
      t('lobby.sit')
    }}</UiButton>
  </div>
</template>
