<script setup lang="ts">
import { DoorOpen } from '@lucide/vue'
import { distinctName, type OpenRoom, openRoomsSchema } from '@playuniare/core/protocol'
import { ref } from 'vue'
import { z } from 'zod'
import { askToConfirm } from '@/components/confirmation'
import LoadedPart from '@/components/LoadedPart.vue'
import { showToast } from '@/components/toasts'
import UiButton from '@/components/UiButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import { useLoading } from '@/components/use-loading'
import { useTask } from '@/components/use-task'
import { formatAgo } from '@/platform/locales/format'
import { shownName } from '@/platform/locales/names'
import { useGames } from '@/room/game-screens'
import { callAsOwner } from './calls'
import ListPager from './ListPager.vue'
import { useOwnerText } from './locales/owner'

const { t } = useOwnerText()
const games = useGames()
const { run } = useTask()
const offset = ref(0)
const loading = useLoading(() => callAsOwner(`rooms?offset=${offset.value}`, openRoomsSchema), offset)

function namesIn({ players }: OpenRoom): string {
  return players.map((player) => shownName(distinctName(player, players))).join(', ') || t('rooms.empty')
}

function factsOf({ game, code, isInTournament, updatedAt }: OpenRoom): string {
  return [games.titleOf(game), isInTournament && t('rooms.tournament'), code, formatAgo(updatedAt)]
    .filter(Boolean)
    .join(' · ')
}

async function close({ code, isInTournament }: OpenRoom): Promise<void> {
  const description = [t('rooms.closeHint'), isInTournament ? t('rooms.tournamentHint') : ''].join(' ')
  const question = {
    title: t('rooms.question', { code }),
    description,
    confirmLabel: t('rooms.confirm'),
    isDanger: true,
  }
  if (!(await askToConfirm(question))) return
  await callAsOwner(`rooms/${code}`, z.unknown(), { method: 'DELETE' })
  showToast(t('rooms.closed', { code }), { tone: 'success' })
  await loading.reload()
}
</script>

<template>
  <LoadedPart v-slot="{ answer: { rooms, hasMore } }" :loading="loading">
    <UiNotice v-if="rooms.length === 0" :icon="DoorOpen" :title="t('rooms.none')" :hint="t('rooms.noneHint')" />
    <ul v-else class="panel divide-y divide-line">
      <li v-for="room in rooms" :key="room.code" class="flex items-center gap-3 px-4 py-3 sm:px-5">
        <div class="min-w-0 flex-1">
          <p class="font-semibold wrap-anywhere">{{ namesIn(room) }}</p>
          <p class="text-xs text-ink-muted">
            <b :class="{ 'text-success': room.status === 'playing' }">{{ t(`rooms.status.${room.status}`) }}</b> ·
            {{ factsOf(room) }}
          </p>
        </div>
        <UiButton size="sm" :aria-label="t('rooms.closeRoom', { code: room.code })" @click="run(() => close(room))">{{
          t('rooms.close')
        }}</UiButton>
      </li>
    </ul>
    <ListPager v-model="offset" :has-more="hasMore" />
  </LoadedPart>
</template>
