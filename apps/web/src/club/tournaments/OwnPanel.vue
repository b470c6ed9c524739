<script setup lang="ts">
import { Check, Coffee, DoorClosed, Eye, Hourglass, LogOut, Swords, Ticket } from '@lucide/vue'
import type { TournamentView } from '@playuniare/core/tournament'
import { type Component, computed, ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { askNameOnce } from '@/player/name-question'
import { describeRound } from './describe'
import EntryDialog from './EntryDialog.vue'
import { useTournamentText } from './locales/tournaments'
import StatusPanel from './StatusPanel.vue'
import { useTournament } from './store'

interface Situation {
  icon: Component
  title: string
  hint: string
  action?: 'enter' | 'replace' | 'go'
}

/** What the reader should do next as a player, while the tournament is not over. */
const { view } = defineProps<{ view: TournamentView }>()
const { t } = useTournamentText()
const tournament = useTournament()
const isEntering = ref(false)

const round = computed(() => view.rounds.at(-1))
const match = computed(() => round.value?.matches.find(({ playerIds }) => playerIds.includes(tournament.ownId ?? '')))

function situationInRound(): Situation {
  const told = (icon: Component, key: 'bye' | 'closed' | 'out' | 'waiting'): Situation => ({
    icon,
    title: t(`own.${key}`),
    hint: t(`own.${key}Hint`),
  })
  const opponentId = match.value?.playerIds.find((playerId) => playerId !== tournament.ownId)
  if (match.value?.state === 'closed') return told(DoorClosed, 'closed')
  if (round.value && match.value && opponentId && match.value.state !== 'over') {
    const hint = `${describeRound(round.value)} · ${t('table', { number: match.value.table })}`
    return { icon: Swords, title: t('own.against', { name: tournament.nameOf(opponentId) }), hint, action: 'go' }
  }
  if (match.value && !opponentId) return told(Coffee, 'bye')
  return round.value?.bracketSize && match.value?.winnerId !== tournament.ownId
    ? told(Eye, 'out')
    : told(Hourglass, 'waiting')
}

const situation = computed((): Situation | undefined => {
  const { ownEntry } = tournament
  const isLate = view.status !== 'open'
  if (!ownEntry) {
    if (!view.takesEntries || (isLate && tournament.isOrganiser)) return undefined
    const title = t(tournament.isOrganiser ? 'entry.organiserPitch' : isLate ? 'entry.latePitch' : 'entry.pitch')
    return { icon: Ticket, title, hint: t(isLate ? 'entry.lateHint' : 'entry.hint'), action: 'enter' }
  }
  if (ownEntry.isDropped) return { icon: LogOut, title: t('own.dropped'), hint: t('own.droppedHint') }
  if (isLate) return situationInRound()
  const hint = t('entry.doneHint', { name: ownEntry.listName ?? '' })
  return { icon: Check, title: t('entry.done'), hint, action: 'replace' }
})

async function startEntering(): Promise<void> {
  isEntering.value = await askNameOnce()
}
</script>

<template>
  <StatusPanel
    v-if="situation"
    :icon="situation.icon"
    :title="situation.title"
    :hint="situation.hint"
    :is-urgent="situation.action === 'go'"
  >
    <UiButton v-if="situation.action === 'go'" variant="primary" size="lg" :to="`/rooms/${match?.code}`">
      {{ t('own.go') }}
    </UiButton>
    <UiButton v-else-if="situation.action === 'replace'" @click="startEntering">{{ t('entry.replace') }}</UiButton>
    <UiButton
      v-else-if="situation.action === 'enter'"
      :variant="tournament.isOrganiser ? 'secondary' : 'primary'"
      class="px-8"
      @click="startEntering"
    >
      {{ t('entry.open') }}
    </UiButton>
  </StatusPanel>
  <EntryDialog v-if="isEntering" :view="view" @closed="isEntering = false" />
</template>
