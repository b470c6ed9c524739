<script setup lang="ts">
import { LogOut } from '@lucide/vue'
import type { Room } from '@playuniare/core/engine'
import { isUnderWay } from '@playuniare/core/protocol'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiSegmented from '@/components/UiSegmented.vue'
import { useEndings } from '../ending/use-endings'
import { useGames } from '../game-screens'
import DoorPanel from '../host/DoorPanel.vue'
import { useMatchText } from '../locales/match'
import { useRoomText } from '../locales/room'
import RoomLog from '../log/RoomLog.vue'
import MatchChoice from '../match/MatchChoice.vue'
import MatchPanel from '../match/MatchPanel.vue'
import RoomMenu from '../RoomMenu.vue'
import { useRoomStore } from '../store'
import InvitePanel from './InvitePanel.vue'
import LobbyAction from './LobbyAction.vue'
import LobbySeats from './LobbySeats.vue'

const { room } = defineProps<{ room: Room }>()
const { t } = useRoomText()
const matchText = useMatchText()
const games = useGames()
const store = useRoomStore()
const { leave } = useEndings()
const canBeMatch = computed(() => !room.isSolo && store.source?.game.matches && !isUnderWay(room.match))
const hasMatchBegun = computed(() => room.tournament !== null || (room.match?.gameCount ?? 0) > 0)
const seatChoices = computed(() => store.heldSeats.map((seat) => ({ value: seat, label: store.nameOf(seat) })))
</script>

<template>
  <main class="page-glow flex min-h-dvh flex-col">
    <div class="mx-auto w-full flex-1 px-4 pb-6 sm:px-6" :class="room.isSolo ? 'max-w-3xl' : 'max-w-6xl'">
      <div class="flex items-center gap-1 py-3 sm:py-5 short:py-2">
        <div class="min-w-0 flex-1">
          <p class="eyebrow">{{ games.titleOf(room.game) }}</p>
          <h1 class="text-2xl font-extrabold tracking-tight">{{ t(room.isSolo ? 'title.solo' : 'lobby.title') }}</h1>
        </div>
        <UiButton variant="ghost" :icon="LogOut" @click="leave">{{ t('menu.leave') }}</UiButton>
        <RoomMenu />
      </div>
      <div
        class="grid grid-cols-1 items-start gap-4"
        :class="{
          'md:grid-cols-[minmax(0,1fr)_21rem] lg:grid-cols-[minmax(0,1fr)_24rem] md:grid-rows-[auto_1fr]': !room.isSolo,
        }"
      >
        <div
          v-if="!room.isSolo"
          class="panel p-4 sm:p-5 md:col-start-2"
          :class="{
            'max-md:order-1': (store.isSeated && !store.isHost) || hasMatchBegun || !room.seats.includes(null),
          }"
        >
          <InvitePanel :code="room.code" :is-reserved="room.tournament !== null" />
          <DoorPanel :room="room" />
        </div>
        <div class="grid grid-cols-1 gap-4 md:col-start-1 md:row-span-2 md:row-start-1">
          <MatchPanel v-if="room.match && hasMatchBegun" :room="room" :match="room.match" />
          <LobbySeats v-if="!room.isSolo" :room="room" />
          <UiSegmented
            v-else-if="seatChoices.length > 1"
            :model-value="store.seat ?? 0"
            :label="t('lobby.setUpFor')"
            :options="seatChoices"
            @update:model-value="store.switchSeat"
          />
          <template v-if="room.tournament">
            <p v-if="store.isSeated && !room.match?.result" class="text-center text-sm text-ink-muted">
              {{ matchText.t('reserved') }}
            </p>
          </template>
          <div v-else class="panel grid grid-cols-1 gap-4 p-4 sm:p-5">
            <component :is="store.source?.screens.LobbySetup" :key="store.seat ?? 'spectator'" />
            <MatchChoice v-if="canBeMatch" :room="room" />
            <p v-if="!room.isSolo && !store.isHost" class="text-xs text-ink-muted">{{ t('lobby.hostDecides') }}</p>
          </div>
        </div>
        <RoomLog v-if="!room.isSolo" class="panel h-64 overflow-hidden contain-size max-md:order-2" />
      </div>
    </div>
    <div class="sticky bottom-0 z-30 border-t border-line bg-surface pb-[env(safe-area-inset-bottom)]">
      <LobbyAction
        :room="room"
        class="mx-auto min-h-16 px-4 py-3 sm:px-6 short:py-1.5"
        :class="room.isSolo ? 'max-w-3xl' : 'max-w-6xl'"
      />
    </div>
  </main>
</template>
