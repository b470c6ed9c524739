<script setup lang="ts">
import { Eye, History } from '@lucide/vue'
import { sharedReplayPath } from '@playuniare/core/protocol'
import type { MatchView, TournamentView } from '@playuniare/core/tournament'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { describeState } from './describe'
import { useTournamentText } from './locales/tournaments'
import MatchSides from './MatchSides.vue'
import { useTournament } from './store'
import TimeLeft from './TimeLeft.vue'

/** The slot holds the organiser's tools. */
const { view, match, roundDeadline } = defineProps<{ view: TournamentView; match: MatchView; roundDeadline?: number }>()
const { t } = useTournamentText()
const tournament = useTournament()
const isOwn = computed(() => match.playerIds.includes(tournament.ownId ?? ''))
const canWatch = computed(() => !isOwn.value && match.state !== 'over' && match.state !== 'closed')
const replays = computed(() => view.replays.filter(({ code }) => code === match.code))
const TONES = { waiting: '', playing: 'text-success', overtime: 'text-warning', closed: 'text-warning', over: '' }
</script>

<template>
  <li class="py-2 pr-2 pl-4 sm:pl-5" :class="{ 'bg-raised': isOwn }" :data-table="match.table">
    <div class="flex min-h-12 items-center gap-2 sm:gap-3">
      <span
        class="grid size-8 shrink-0 place-items-center rounded-lg text-sm font-bold"
        :class="{ 'bg-felt': match.code }"
      >
        <template v-if="match.code">
          <span aria-hidden="true">{{ match.table }}</span>
          <span class="sr-only">{{ t('table', { number: match.table }) }}</span>
        </template>
      </span>
      <MatchSides :match="match" :has-score="view.settings.bestOf > 1" class="flex-1" />
      <p class="grid shrink-0 pr-2 text-right text-xs font-semibold text-ink-muted">
        <span :class="TONES[match.state]">{{ describeState(match) }}</span>
        <TimeLeft v-if="match.deadline !== null && match.deadline !== roundDeadline" :deadline="match.deadline" />
      </p>
      <div class="flex empty:hidden">
        <UiButton
          v-if="canWatch"
          variant="ghost"
          :icon="Eye"
          :to="`/rooms/${match.code}?watch`"
          :aria-label="t('pairings.watch', { number: match.table })"
          :title="t('pairings.watch', { number: match.table })"
          class="w-11 px-0! text-base!"
          :class="{ 'max-sm:hidden': tournament.isOrganiser }"
        />
        <slot />
      </div>
    </div>
    <div v-if="replays.length > 0" class="mt-1 flex flex-wrap gap-2 pl-10 sm:pl-11">
      <UiButton
        v-for="{ shareId, gameNumber } in replays"
        :key="shareId"
        size="sm"
        :icon="History"
        :to="sharedReplayPath(shareId)"
      >
        {{ t('pairings.replay', { number: gameNumber }) }}
      </UiButton>
    </div>
  </li>
</template>
