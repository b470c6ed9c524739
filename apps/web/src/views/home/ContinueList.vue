<script setup lang="ts">
import { ChevronRight, User, Users } from '@lucide/vue'
import { roomListSchema, type RoomSummary } from '@playuniare/core/protocol'
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { shownName } from '@/platform/locales/names'
import { formatAgo } from '@/platform/locales/format'
import { usePlayerStore } from '@/player/store'
import { useGames } from '@/room/game-screens'
import { listSoloRecords } from '@/solo/solo-database'
import { useHomeText } from '../locales/home'

const MAX_SOLO_ROWS = 2
const { t } = useHomeText()
const games = useGames()
const player = usePlayerStore()

const soloRecords = computedAsync(listSoloRecords, [])
/** Null if they could not be loaded. */
const rooms = computedAsync<RoomSummary[] | null>(async () => {
  if (player.playerId === undefined) return []
  return (await player.call('/api/me/rooms', roomListSchema).catch(() => undefined))?.rooms ?? null
}, [])

function titleOf({ game, seats, seat }: RoomSummary): string {
  const others = seats.flatMap((holder, other) => (holder && other !== seat ? [shownName(holder.name)] : []))
  const name = others.join(', ')
  if (games.isCooperative(game)) return name ? t('resume.together', { name }) : t('resume.alone')
  return name ? t('resume.against', { name }) : t('resume.waiting')
}

const rows = computed(() =>
  [
    ...(rooms.value ?? []).map((room) => ({
      ...room,
      to: `/rooms/${room.code}`,
      icon: Users,
      title: titleOf(room),
      tag: room.code,
    })),
    ...soloRecords.value
      .filter(({ status, isSetAside }) => status === 'playing' && !isSetAside)
      .slice(0, MAX_SOLO_ROWS)
      .map((record) => ({
        ...record,
        to: `/solo/${record.code}`,
        icon: User,
        title: t('resume.solo'),
        tag: undefined,
      })),
  ].sort((left, right) => right.updatedAt - left.updatedAt),
)
</script>

<template>
  <section class="panel p-5 sm:p-6" :class="{ 'max-md:order-first': rows.length > 0 }">
    <h2 class="text-lg font-bold">{{ t('resume.title') }}</h2>
    <p v-if="!rooms" class="mt-1 text-sm text-warning" role="status">{{ t('resume.failed') }}</p>
    <p v-else-if="rows.length === 0 && !player.isRestoring" class="mt-1 text-sm text-ink-muted">
      {{ t('resume.empty') }}
    </p>
    <ul v-if="rows.length > 0" class="-mx-2 mt-2 -mb-2 max-h-36 md:max-h-72 overflow-y-auto">
      <li v-for="row in rows" :key="row.to">
        <RouterLink :to="row.to" class="flex items-center gap-3 rounded-control p-2 -outline-offset-2 hover:bg-raised">
          <span class="grid size-10 shrink-0 place-items-center rounded-control bg-felt"
            ><component :is="row.icon" class="size-5" aria-hidden="true"
          /></span>
          <span class="min-w-0 flex-1">
            <span class="block truncate font-semibold">{{ row.title }}</span>
            <span class="block truncate text-xs text-ink-muted">{{
              [games.titleOf(row.game), t(`resume.${row.status}`), formatAgo(row.updatedAt)].join(' · ')
            }}</span>
          </span>
          <span v-if="row.tag" class="text-xs font-semibold tracking-widest text-ink-muted">{{ row.tag }}</span>
          <ChevronRight class="size-5 shrink-0 text-accent" aria-hidden="true" />
        </RouterLink>
      </li>
    </ul>
  </section>
</template>
