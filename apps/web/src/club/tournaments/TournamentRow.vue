<script setup lang="ts">
import { ChevronRight, Trophy } from '@lucide/vue'
import type { TournamentSummary } from '@playuniare/core/tournament'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { formatDateTime } from '@/platform/locales/format'
import { describeSettings, formatRecord } from './describe'
import { useTournamentText } from './locales/tournaments'

const { summary } = defineProps<{ summary: TournamentSummary }>()
const { t } = useTournamentText()
const isOver = computed(() => summary.status === 'finished')
const ownPart = computed(() => {
  const { isOrganiser, standing } = summary
  const result = standing ? [t('place', { number: standing.place }), formatRecord(standing)] : []
  return [...(isOrganiser ? [t('list.organiser')] : []), ...result]
})
const details = computed(() => [
  formatDateTime(summary.createdAt),
  t('playerCount', { count: summary.playerCount }),
  ...describeSettings(summary.settings),
])
</script>

<template>
  <li>
    <RouterLink
      :to="`/tournaments/${summary.tournamentId}`"
      class="flex items-center gap-3 px-4 py-3 -outline-offset-2 hover:bg-raised sm:gap-4 sm:px-5"
    >
      <span
        class="grid size-11 shrink-0 place-items-center rounded-control"
        :class="isOver ? 'bg-raised text-ink-muted' : 'bg-felt'"
      >
        <Trophy class="size-5" :class="{ 'text-accent': isOver && summary.standing?.place === 1 }" aria-hidden="true" />
      </span>
      <span class="min-w-0 flex-1">
        <span class="block truncate font-semibold">{{ summary.settings.name }}</span>
        <span class="block text-sm">
          <span :class="{ 'font-semibold text-success': !isOver }">{{ t(`status.${summary.status}`) }}</span>
          {{ ownPart.map((part) => `· ${part}`).join(' ') }}
        </span>
        <span class="block text-xs text-ink-muted">{{ details.join(' · ') }}</span>
      </span>
      <ChevronRight class="size-5 shrink-0 text-accent" aria-hidden="true" />
    </RouterLink>
  </li>
</template>
