<script setup lang="ts">
import { Download, Ellipsis, Layers, LogOut, OctagonX, Tv, Undo2 } from '@lucide/vue'
import type { Ruling, TournamentView } from '@playuniare/core/tournament'
import { computed } from 'vue'
import { askToConfirm } from '@/components/confirmation'
import UiIconButton from '@/components/UiIconButton.vue'
import UiMenu from '@/components/UiMenu.vue'
import UiMenuItem from '@/components/UiMenuItem.vue'
import UiMenuSeparator from '@/components/UiMenuSeparator.vue'
import { saveCsv } from './export'
import { useTournamentText } from './locales/tournaments'
import { useTournament } from './store'

const { view } = defineProps<{ view: TournamentView }>()
defineEmits<{ 'list-chosen': [playerId: string] }>()
const { t } = useTournamentText()
const tournament = useTournament()
const round = computed(() => view.rounds.length)
const canLeave = computed(() => view.status !== 'finished' && tournament.ownEntry?.isDropped === false)
const canStop = computed(() => view.status !== 'finished' && tournament.isOrganiser)

async function leave(): Promise<void> {
  const description = t(view.status === 'open' ? 'entry.withdrawHint' : 'entry.dropHint')
  const question = { title: t('entry.withdrawTitle'), description, confirmLabel: t('entry.withdraw'), isDanger: true }
  if (await askToConfirm(question)) await tournament.leave()
}

async function askThenRule(key: 'withdrawRound' | 'end', ruling: Ruling): Promise<void> {
  const isConfirmed = await askToConfirm({
    title: t(`organiser.${key}Title`, { number: round.value }),
    description: t(`organiser.${key}Hint`),
    confirmLabel: t(`organiser.${key}`),
    isDanger: true,
  })
  if (isConfirmed) await tournament.rule(ruling)
}
</script>

<template>
  <UiMenu>
    <template #trigger><UiIconButton :icon="Ellipsis" :label="t('more')" variant="secondary" /></template>
    <UiMenuItem :icon="Tv" @selected="$router.push(`/tournaments/${view.tournamentId}/tv`)">{{
      t('television.open')
    }}</UiMenuItem>
    <UiMenuItem
      v-if="tournament.ownEntry"
      :icon="Layers"
      @selected="$emit('list-chosen', tournament.ownEntry.playerId)"
    >
      {{ t('entry.view') }}
    </UiMenuItem>
    <template v-if="round > 0">
      <UiMenuItem
        v-for="kind in ['standings', 'matches'] as const"
        :key="kind"
        :icon="Download"
        @selected="saveCsv(kind, view, tournament.nameOf)"
      >
        {{ t(`csv.${kind}`) }}
      </UiMenuItem>
    </template>
    <UiMenuSeparator v-if="canLeave || canStop" />
    <UiMenuItem v-if="canLeave" :icon="LogOut" is-danger @selected="leave">{{ t('entry.withdraw') }}</UiMenuItem>
    <template v-if="canStop">
      <UiMenuItem
        v-if="round > 0"
        :icon="Undo2"
        is-danger
        @selected="askThenRule('withdrawRound', { type: 'round-withdrawn', round })"
      >
        {{ t('organiser.withdrawRound') }}
      </UiMenuItem>
      <UiMenuItem :icon="OctagonX" is-danger @selected="askThenRule('end', { type: 'tournament-ended' })">
        {{ t('organiser.end') }}
      </UiMenuItem>
    </template>
  </UiMenu>
</template>
