<script setup lang="ts">
import { Armchair, Eye, Play } from '@lucide/vue'
import type { ListedRoom } from '@playuniare/core/protocol'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import UiButton from '@/components/UiButton.vue'
import { useGames } from '@/room/game-screens'
import { seatWishes } from '@/room/online/seat-wishes'
import SeatAvatar from '@/room/SeatAvatar.vue'
import { shownName } from '@/platform/locales/names'
import { usePlayerStore } from '@/player/store'
import { useRoomListText } from './locales/room-list'

const { room } = defineProps<{ room: ListedRoom }>()
const { t } = useRoomListText()
const games = useGames()
const player = usePlayerStore()
const router = useRouter()

const path = computed(() => `/rooms/${room.code}`)
const holders = computed(() =>
  room.seats.flatMap((holder, seat) => (holder ? { ...holder, name: shownName(holder.name), seat } : [])),
)
const label = computed(() => ({
  room: [games.titleOf(room.game), ...holders.value.map(({ name }) => name)].join(', '),
}))
const details = computed(() => {
  const { match, hostName, spectatorCount } = room
  const isHostStanding = hostName !== null && holders.value.every(({ name }) => name !== hostName)
  return [
    match && match.bestOf > 1 && t('bestOf', { count: match.bestOf }),
    match?.minutes && t('minutes', { count: match.minutes }),
    isHostStanding && t('hostedBy', { name: hostName }),
    spectatorCount > 0 && t('watching', { count: spectatorCount }),
  ].filter(Boolean)
})

/** Someone who has no name yet meets the room's door, which asks for one and offers to sign in. */
function join(): void {
  if (player.hasChosenName) seatWishes.add(room.code)
  void router.push(path.value)
}
</script>

<template>
  <li class="flex animate-fade-in flex-wrap items-center gap-x-4 gap-y-3 rounded-card border border-line bg-sunken p-3">
    <div class="grid min-w-0 flex-1 basis-52 grid-cols-1 gap-1.5">
      <p class="flex flex-wrap items-baseline gap-x-2">
        <span class="font-bold">{{ games.titleOf(room.game) }}</span>
        <span class="text-xs font-semibold" :class="room.canSit ? 'text-success' : 'text-ink-muted'">{{
          room.canSit ? t('freeSeats', { count: room.seats.length - holders.length }) : t(`status.${room.status}`)
        }}</span>
      </p>
      <p class="flex flex-wrap gap-x-3 gap-y-1 text-sm">
        <span v-for="{ seat, name, isAway, isBot } in holders" :key="seat" class="flex max-w-full items-center gap-1.5">
          <SeatAvatar :seat="seat" :name="name" class="text-2xs" />
          <bdi class="truncate">{{ name }}</bdi>
          <span v-if="isAway || isBot" class="shrink-0 text-xs text-ink-faint">{{ t(isBot ? 'bot' : 'away') }}</span>
        </span>
        <span v-if="holders.length === 0" class="text-ink-muted">{{ t('nobodySeated') }}</span>
      </p>
      <p v-if="details.length > 0" class="text-xs wrap-anywhere text-ink-muted">{{ details.join(' · ') }}</p>
    </div>
    <div class="flex gap-2 max-sm:w-full max-sm:*:flex-1">
      <UiButton v-if="room.isOwn" :icon="Play" :to="path" :aria-label="t('returnOf', label)">{{
        t('return')
      }}</UiButton>
      <template v-else>
        <UiButton v-if="room.canWatch" :icon="Eye" :to="`${path}?watch`" :aria-label="t('watchOf', label)">{{
          t('watch')
        }}</UiButton>
        <UiButton
          v-if="room.canSit"
          variant="primary"
          :icon="Armchair"
          :aria-label="t('joinOf', label)"
          :data-meaning="`join-${room.code}`"
          @click="join"
          >{{ t('join') }}</UiButton
        >
      </template>
    </div>
  </li>
</template>
