<script setup lang="ts">
import { computed, ref } from 'vue'
import { topShelf } from '@/components/pinned'
import { usePlayerStore } from '@/player/store'
import ResultScreen from './ending/ResultScreen.vue'
import RoomLobby from './lobby/RoomLobby.vue'
import { useRoomText } from './locales/room'
import { provideChat } from './log/chat'
import MatchLine from './match/MatchLine.vue'
import TimeUpPrompt from './match/TimeUpPrompt.vue'
import ConnectionBanner from './online/ConnectionBanner.vue'
import RequestPrompt from './requests/RequestPrompt.vue'
import { useRoomStore } from './store'
import { useRoomAlerts } from './use-room-alerts'

/** The slot goes under the table. */
defineSlots<{ default?(): unknown }>()
const { t } = useRoomText()
const store = useRoomStore()
const player = usePlayerStore()
const isTableBehind = ref(false)
provideChat()
useRoomAlerts()

// A rematch is asked and answered on the result screen.
const requests = computed(() =>
  (store.room?.requests ?? []).filter(
    ({ kind, playerId, awaited }) =>
      kind !== 'rematch' && (playerId === player.playerId || awaited.some((other) => other === store.seat)),
  ),
)
</script>

<template>
  <template v-if="store.room && store.source">
    <RoomLobby v-if="store.room.status === 'lobby' && store.mode !== 'replay'" :room="store.room" />
    <main
      v-else
      class="fixed inset-0 flex flex-col overflow-clip overscroll-none pr-[env(safe-area-inset-right)] pb-[env(safe-area-inset-bottom)] pl-[env(safe-area-inset-left)]"
      data-stage
    >
      <h1 class="sr-only">{{ t(`title.${store.mode}`, { code: store.room.code }) }}</h1>
      <MatchLine v-if="store.room.match && store.mode === 'online'" :room="store.room" :match="store.room.match" />
      <div class="relative min-h-0 flex-1">
        <component
          :is="store.source.screens.Table"
          :key="`${store.room.code}-${store.room.gameNumber}`"
          @playback-changed="isTableBehind = $event"
        />
        <ResultScreen
          v-if="store.room.result && store.mode !== 'replay' && !isTableBehind"
          :room="store.room"
          :result="store.room.result"
        />
      </div>
      <slot />
    </main>
    <div
      v-if="store.mode === 'online'"
      aria-live="polite"
      class="pointer-events-none fixed inset-x-2 top-13 z-45 flex flex-col items-center gap-2 sm:left-auto sm:w-76 sm:items-end short:right-13"
      :class="[{ 'mt-6': store.room.match }, store.source.screens.places?.banners]"
    >
      <ConnectionBanner />
      <Teleport :to="topShelf ?? 'body'" :disabled="!topShelf">
        <RequestPrompt
          v-for="request in requests"
          :key="request.requestId"
          :request="request"
          :is-own="request.playerId === player.playerId"
        />
        <TimeUpPrompt v-if="store.room.match?.overtime" :room="store.room" />
      </Teleport>
    </div>
  </template>
</template>
