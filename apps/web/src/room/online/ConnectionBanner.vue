<script setup lang="ts">
import { LoaderCircle, WifiOff } from '@lucide/vue'
import { takenSeats } from '@playuniare/core/engine'
import { useOnline } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useEndings } from '../ending/use-endings'
import { useRoomText } from '../locales/room'
import { useRoomClock, useRoomStore } from '../store'

/** No banner shows for this long, so that a reload or a slow answer raises none. */
const GRACE_MS = 2500
/** How long the banner says that a player is away. It stays longer only to offer a bot, or to close the game. */
const ABSENCE_NEWS_MS = 15_000
const MINUTE_MS = 60_000
const { t } = useRoomText()
const store = useRoomStore()
const hasNetwork = useOnline()
const now = useRoomClock()
const { canClose, closeGame } = useEndings()

const awayFor = (seat: number): number => now.value - (store.presence.awaySince[seat] ?? Infinity)
const awaySeat = computed(() => {
  const { room } = store
  if (room?.status !== 'playing') return undefined
  return takenSeats(room).find((seat) => !room.seats[seat]?.bot && awayFor(seat) > GRACE_MS)
})
const canStandIn = computed(() => store.canAct && store.source?.game.autoplay?.bots !== undefined)
const hasRemedy = computed(() => canClose.value || canStandIn.value)
const isDismissed = ref(false)
watch([canClose, awaySeat], () => (isDismissed.value = false))

const waitingSince = ref(Infinity)
watch(
  () => store.pending[0]?.commandId,
  (commandId) => (waitingSince.value = commandId ? store.now() : Infinity),
)

const trouble = computed(() => {
  if (store.connection === 'online') return now.value - waitingSince.value > GRACE_MS ? t('connection.slow') : undefined
  const count = store.pending.length
  const cause = t(hasNetwork.value ? 'connection.reconnecting' : 'connection.offline')
  return count > 0 ? `${cause} ${t('connection.waiting', { count })}` : cause
})
const absence = computed(() => {
  const seat = awaySeat.value
  if (seat === undefined || (awayFor(seat) > ABSENCE_NEWS_MS && !hasRemedy.value) || isDismissed.value) return undefined
  const count = Math.floor(awayFor(seat) / MINUTE_MS)
  return t(count > 0 ? 'connection.awayFor' : 'connection.away', { name: store.nameOf(seat), count })
})
</script>

<template>
  <p
    v-if="trouble"
    class="flex animate-pop-in items-center gap-2 rounded-card bg-warning px-3 py-1.5 text-sm font-semibold text-on-accent shadow-floating"
    data-connection-banner
  >
    <LoaderCircle class="size-4 shrink-0 animate-spin" aria-hidden="true" />{{ trouble }}
  </p>
  <p
    v-else-if="absence"
    class="floating flex animate-pop-in flex-wrap items-center justify-center gap-2 px-3 py-1.5 text-xs"
  >
    <span class="flex items-center gap-2"
      ><WifiOff class="size-4 shrink-0 text-warning" aria-hidden="true" />{{ absence }}</span
    >
    <span v-if="hasRemedy" class="flex flex-wrap justify-center gap-2">
      <UiButton
        v-if="canStandIn && awaySeat !== undefined"
        size="sm"
        class="pointer-events-auto"
        :aria-label="t('bots.standIn', { name: store.nameOf(awaySeat) })"
        @click="store.send({ type: 'stand-in-requested', seat: awaySeat })"
        >{{ t('bots.standInShort') }}</UiButton
      >
      <UiButton v-if="canClose" size="sm" class="pointer-events-auto" @click="closeGame">{{
        t('close.confirm')
      }}</UiButton>
      <UiButton size="sm" variant="ghost" class="pointer-events-auto" @click="isDismissed = true">{{
        t('close.wait')
      }}</UiButton>
    </span>
  </p>
</template>
