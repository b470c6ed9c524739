<script setup lang="ts">
import { callApi } from '@playuniare/client'
import { type ListedRoom, listedRoomsSchema } from '@playuniare/core/protocol'
import { computed, defineAsyncComponent, ref, shallowRef } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { usePolling } from '@/platform/use-polling'
import { usePlayerStore } from '@/player/store'
import { useRoomListText } from './locales/room-list'

const ListedRoomCard = defineAsyncComponent(() => import('./ListedRoomCard.vue'))
const REFRESH_MS = 3000
const FIRST_COUNT = 4
const { t } = useRoomListText()
const player = usePlayerStore()
/** Undefined until the first answer, and null while there is none. */
const rooms = shallowRef<ListedRoom[] | null>()
const isExpanded = ref(false)

usePolling(async () => {
  // Looking makes no player.
  const asking = callApi('/api/rooms', listedRoomsSchema, { token: player.current?.token })
  rooms.value = (await asking.catch(() => undefined))?.rooms ?? null
}, REFRESH_MS)

/** Free seats come first. */
const offered = computed(() =>
  (rooms.value ?? [])
    .filter(({ canSit, canWatch, isOwn }) => canSit || canWatch || isOwn)
    .sort((one, other) => Number(other.canSit) - Number(one.canSit)),
)
const shown = computed(() => (isExpanded.value ? offered.value : offered.value.slice(0, FIRST_COUNT)))
</script>

<template>
  <section class="panel px-5 py-3 sm:px-6" :aria-label="t('title')">
    <div class="flex items-center justify-between gap-3">
      <div class="flex min-w-0 flex-wrap items-baseline gap-x-4">
        <h2 class="text-lg font-bold">{{ t('title') }}</h2>
        <p v-if="offered.length === 0" class="min-h-5 text-sm text-ink-muted max-sm:w-full">
          {{ rooms === null ? t('failed') : rooms && t('empty') }}
        </p>
      </div>
      <slot name="action" />
    </div>
    <ul v-if="offered.length > 0" class="mt-3 mb-2 grid grid-cols-1 gap-2 lg:grid-cols-2">
      <ListedRoomCard v-for="room in shown" :key="room.code" :room="room" />
    </ul>
    <UiButton v-if="shown.length < offered.length" variant="ghost" class="w-full" @click="isExpanded = true">{{
      t('showAll', { count: offered.length })
    }}</UiButton>
  </section>
</template>
