<script setup lang="ts">
import { Armchair, Swords } from '@lucide/vue'
import type { Room, RoomRequest } from '@playuniare/core/engine'
import { isUnderWay } from '@playuniare/core/protocol'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useMatchText } from '../locales/match'
import { useRoomText } from '../locales/room'
import { useRoomStore } from '../store'

const { room, request } = defineProps<{ room: Room; request?: RoomRequest }>()
const { t } = useRoomText()
const matchText = useMatchText()
const store = useRoomStore()
const hasFreeSeat = computed(() => room.seats.includes(null))
const isAsked = computed(() => request?.awaited.some((seat) => seat === store.seat))
const isNextGame = computed(() => isUnderWay(room.match))
/** Partners play again; only rivals have a rematch. */
const isCooperative = computed(() => store.source?.game.isCooperative)
const label = computed(() => {
  if (request && !isAsked.value) return t('result.awaitingRematch')
  if (isNextGame.value) return matchText.t(request ? 'acceptNext' : 'next')
  if (request) return t(isCooperative.value ? 'result.again' : 'result.acceptRematch')
  const playerCount = room.seats.filter((holder) => holder && !holder.isGone).length
  if (playerCount < (store.source?.game.seats.min ?? 0)) return t('result.reopen')
  return room.match && room.match.bestOf > 1
    ? matchText.t('again')
    : t(isCooperative.value ? 'result.again' : 'result.rematch')
})
const invitation = computed(() => {
  const name = store.nameOf(request?.seat ?? 0)
  if (isNextGame.value) return matchText.t('asksNext', { name })
  return t(isCooperative.value ? 'request.again' : 'request.rematch', { name })
})
</script>

<template>
  <div v-if="store.isSeated" class="grid gap-2">
    <p v-if="request && isAsked" class="text-center text-sm font-semibold text-accent" role="status">
      {{ invitation }}
    </p>
    <UiButton
      variant="primary"
      size="lg"
      :icon="Swords"
      :is-busy="request && !isAsked"
      @click="store.send({ type: 'rematch-requested', gameNumber: room.gameNumber })"
      >{{ label }}</UiButton
    >
  </div>
  <UiButton v-else-if="hasFreeSeat" variant="primary" size="lg" :icon="Armchair" @click="store.source?.sit?.()">{{
    t('lobby.sit')
  }}</UiButton>
</template>
