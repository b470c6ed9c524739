<script setup lang="ts">
import { ClipboardList, Play, TimerReset, Users } from '@lucide/vue'
import { MIN_ENTRANTS, type TournamentView } from '@playuniare/core/tournament'
import { computed, ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import EntrantList from '../EntrantList.vue'
import { useTournamentText } from '../locales/tournaments'
import { openMatchesOf } from '../progress'
import StatusPanel from '../StatusPanel.vue'
import { useTournament } from '../store'
import TournamentInvite from '../TournamentInvite.vue'
import AddTimeDialog from './AddTimeDialog.vue'

const { view } = defineProps<{ view: TournamentView }>()
const { t } = useTournamentText()
const tournament = useTournament()
const isAddingTime = ref(false)
const isListingPlayers = ref(false)

const round = computed(() => view.rounds.length)
const openCount = computed(() => openMatchesOf(view).length)
const hasEnough = computed(() => view.entrants.filter(({ isDropped }) => !isDropped).length >= MIN_ENTRANTS)
const hint = computed(() => {
  if (openCount.value > 0) return t('pairings.open', { count: openCount.value })
  if (!hasEnough.value) return t(round.value === 0 ? 'organiser.tooFew' : 'organiser.tooFewLeft')
  return round.value === 0 ? t('organiser.startHint', { count: view.roundCount }) : t('organiser.nextHint')
})
</script>

<template>
  <StatusPanel :icon="ClipboardList" :title="t('organiser.title')" :hint="hint">
    <UiButton v-if="round > 0" :icon="Users" @click="isListingPlayers = true">{{ t('entrants.title') }}</UiButton>
    <UiButton v-if="openCount > 0 && view.settings.minutes" :icon="TimerReset" @click="isAddingTime = true">
      {{ t('organiser.addTime') }}
    </UiButton>
    <UiButton
      v-if="openCount === 0"
      variant="primary"
      :icon="Play"
      :disabled="!hasEnough"
      :is-busy="tournament.isBusy"
      @click="tournament.pair(round + 1)"
    >
      {{ t('organiser.pair', { number: round + 1 }) }}
    </UiButton>
  </StatusPanel>
  <AddTimeDialog v-if="isAddingTime" :round="round" :table="null" @closed="isAddingTime = false" />
  <UiDialog
    v-model:open="isListingPlayers"
    :title="t('organiser.players')"
    :description="t(view.takesEntries ? 'organiser.lateHint' : 'organiser.closedHint')"
  >
    <TournamentInvite v-if="view.takesEntries" :tournament-id="view.tournamentId" class="mb-3" />
    <EntrantList :view="view" />
  </UiDialog>
</template>
