<script setup lang="ts">
import type { TournamentView } from '@playuniare/core/tournament'
import { computed } from 'vue'
import { askToConfirm } from '@/components/confirmation'
import UiButton from '@/components/UiButton.vue'
import { useTournamentText } from './locales/tournaments'
import { useTournament } from './store'

/** Who has entered. The organiser can drop them here, and add them back. */
const { view } = defineProps<{ view: TournamentView }>()
const { t } = useTournamentText()
const tournament = useTournament()
const rows = computed(() =>
  view.entrants
    .filter(({ isDropped }) => tournament.isOrganiser || !isDropped)
    .map((entrant) => ({ ...entrant, name: tournament.nameOf(entrant.playerId) })),
)

async function drop(playerId: string, name: string): Promise<void> {
  const isConfirmed = await askToConfirm({
    title: t('organiser.dropTitle', { name }),
    description: t('organiser.dropHint'),
    confirmLabel: t('organiser.drop'),
    isDanger: true,
  })
  if (isConfirmed) await tournament.rule({ type: 'player-dropped', playerId })
}
</script>

<template>
  <p v-if="rows.length === 0" class="py-3 text-sm text-ink-muted">{{ t('entrants.empty') }}</p>
  <ul v-else class="divide-y divide-line" data-entrants>
    <li v-for="{ playerId, name, isDropped } in rows" :key="playerId" class="flex min-h-12 items-center gap-2">
      <span class="truncate font-semibold" :class="{ 'text-ink-faint': isDropped }">{{ name }}</span>
      <span class="flex-1 text-xs whitespace-nowrap text-ink-muted">
        {{ isDropped ? t('dropped') : playerId === tournament.ownId ? t('you') : '' }}
      </span>
      <template v-if="tournament.isOrganiser">
        <UiButton
          v-if="isDropped"
          size="sm"
          :aria-label="t('organiser.addName', { name })"
          @click="tournament.rule({ type: 'player-added', playerId })"
        >
          {{ t('organiser.add') }}
        </UiButton>
        <UiButton
          v-else
          size="sm"
          variant="ghost"
          :aria-label="t('organiser.dropName', { name })"
          @click="drop(playerId, name)"
        >
          {{ t('organiser.drop') }}
        </UiButton>
      </template>
    </li>
  </ul>
</template>
