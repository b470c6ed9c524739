<script setup lang="ts">
import { Armchair, Swords } from '@lucide/vue'
import type { Room, RoomRequest } from '@playuniare/core/engine'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useRoomText } from '../locales/room'
import { useRoomStore } from '../store'

const { room, request } = defineProps<{ room: Room; request?: RoomRequest }>()
const { t } = useRoomText()
const store = useRoomStore()
const hasFreeSeat = computed(() => room.seats.includes(null))
const isAsked = computed(() => request?.awaited.some((seat) => seat === store.seat))
const label = computed(() => {
  if (request) return t(isAsked.value ? 'result.acceptRematch' : 'result.awaitingRematch')
  return t(hasFreeSeat.value ? 'result.reopen' : 'result.rematch')
})
</script>

<template>
  <div v-if="store.isSeated" class="grid gap-2">
    <p v-if="request && isAsked" class="text-center text-sm font-semibold text-accent" role="status">
      {{ t('request.rematch', { name: store.nameOf(request.seat) }) }}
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
