<script setup lang="ts">
import { Crown } from '@lucide/vue'
import type { MatchView } from '@playuniare/core/tournament'
import { useTournamentText } from './locales/tournaments'
import { useTournament } from './store'

/** A match's players, one above the other, with its winner marked. */
defineProps<{ match: MatchView; hasScore: boolean }>()
const { t } = useTournamentText()
const tournament = useTournament()
</script>

<template>
  <div class="min-w-0">
    <p
      v-for="(playerId, seat) in match.playerIds"
      :key="playerId"
      class="flex items-center gap-1.5"
      :class="
        match.state === 'over' && !match.isDraw && match.winnerId !== playerId ? 'text-ink-faint' : 'font-semibold'
      "
    >
      <span v-if="hasScore && match.wins.some(Boolean)" class="w-4 shrink-0 text-ink-muted">{{
        match.wins[seat]
      }}</span>
      <span class="truncate">{{ tournament.nameOf(playerId) }}</span>
      <Crown
        v-if="match.winnerId === playerId"
        role="img"
        :aria-label="t('pairings.winner')"
        class="size-[1em] shrink-0 text-success"
      />
    </p>
  </div>
</template>
