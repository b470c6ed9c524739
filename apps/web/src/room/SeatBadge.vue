<script setup lang="ts">
import { Bot, WifiOff } from '@lucide/vue'
import { computed } from 'vue'
import { useRoomText } from './locales/room'
import SeatAvatar from './SeatAvatar.vue'
import { useRoomStore } from './store'

const { seat } = defineProps<{
  seat: number
  /** Leaves the room to the name: only an icon says that its player is away. */
  isCompact?: boolean
}>()
const { t } = useRoomText()
const store = useRoomStore()
const isBot = computed(() => store.room?.seats[seat]?.bot !== undefined)
const presence = computed(() => {
  if (store.mode !== 'online' || store.connection !== 'online' || !store.room?.seats[seat] || isBot.value)
    return undefined
  return store.isAway(seat) ? 'away' : 'online'
})
</script>

<template>
  <span
    class="inline-flex max-w-full min-w-0 items-center gap-[0.5em]"
    :data-seat-badge="seat"
    :data-presence="presence"
  >
    <SeatAvatar
      :seat="seat"
      :name="store.nameOf(seat)"
      class="text-[0.85em]"
      :class="{ 'opacity-50': presence === 'away' }"
    >
      <span
        v-if="presence === 'online'"
        class="absolute -right-[0.1em] -bottom-[0.1em] size-[0.8em] rounded-full border-2 border-canvas bg-success"
      />
    </SeatAvatar>
    <bdi class="truncate font-semibold">{{ store.nameOf(seat) }}</bdi>
    <Bot v-if="isBot" class="size-[1.1em] shrink-0 text-ink-muted" role="img" :aria-label="t('bots.bot')" />
    <span v-else-if="presence === 'away'" class="flex shrink-0 items-center gap-1 text-[0.85em] text-warning">
      <WifiOff class="size-[1.1em]" aria-hidden="true" /><span :class="{ 'sr-only': isCompact }">{{
        t('seat.away')
      }}</span>
    </span>
    <span v-else-if="presence" class="sr-only">{{ t('seat.online') }}</span>
  </span>
</template>
