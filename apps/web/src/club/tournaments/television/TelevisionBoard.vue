<script setup lang="ts">
import { Crown, Trophy } from '@lucide/vue'
import type { TournamentView } from '@playuniare/core/tournament'
import { computed } from 'vue'
import { useConfigStore } from '@/platform/config'
import QrCode from '@/room/lobby/QrCode.vue'
import { describeProgress, describeSettings, describeState, formatRate, formatRecord } from '../describe'
import { useTournamentText } from '../locales/tournaments'
import { championIdsOf, roundDeadlineOf, tablesBeforeByes } from '../progress'
import { useTournament } from '../store'
import TimeLeft from '../TimeLeft.vue'
import TurningList from './TurningList.vue'

/** Every size is in ems of a font that follows the screen, so that it reads from across a room on any television. */
const { view } = defineProps<{ view: TournamentView }>()
const { t } = useTournamentText()
const tournament = useTournament()
const config = useConfigStore()
const link = computed(() => config.linkTo(`/tournaments/${view.tournamentId}`))
const deadline = computed(() => roundDeadlineOf(view))
const champions = computed(() => championIdsOf(view).map(tournament.nameOf))
const entrants = computed(() => view.entrants.filter(({ isDropped }) => !isDropped))
</script>

<template>
  <div class="flex h-full flex-col gap-[0.8em] p-[1.2em] pb-0 text-[length:min(1.8vw,3.2dvh)] leading-tight">
    <header class="flex items-center gap-[1.2em]">
      <div class="min-w-0 flex-1">
        <h1 class="truncate text-[1.8em] font-black tracking-tight">{{ view.settings.name }}</h1>
        <p v-if="tournament.failure" class="text-[0.8em] text-warning" role="alert">{{ t('stale') }}</p>
        <p v-else class="text-[0.8em] text-ink-muted">{{ describeSettings(view.settings).join(' · ') }}</p>
      </div>
      <p class="text-[1.5em] font-bold">{{ describeProgress(view) }}</p>
      <TimeLeft
        v-if="deadline !== undefined"
        :deadline="deadline"
        :aria-label="t('pairings.clock')"
        class="text-[3.4em] leading-none font-black"
      />
      <QrCode v-if="view.status !== 'open'" :text="link" :label="t('invite.picture')" class="size-[4em] shrink-0" />
    </header>

    <div class="grid min-h-0 flex-1 grid-cols-[11fr_9fr] gap-[0.8em]">
      <TurningList
        v-if="view.status === 'open'"
        v-slot="{ item }"
        :title="`${t('entrants.title')} · ${entrants.length}`"
        :items="entrants"
        :column-count="2"
      >
        <span class="truncate font-semibold">{{ tournament.nameOf(item.playerId) }}</span>
      </TurningList>
      <section
        v-else-if="champions.length > 0"
        class="panel flex min-w-0 flex-col items-center justify-center gap-[0.5em] overflow-hidden p-[1em] text-center"
      >
        <Trophy class="size-[5em] shrink-0 text-accent" aria-hidden="true" />
        <h2 class="text-[1.2em] font-bold text-ink-muted">
          {{ t('standings.champion', { count: champions.length }) }}
        </h2>
        <p class="line-clamp-3 text-[3em] font-black wrap-anywhere">{{ champions.join(', ') }}</p>
      </section>
      <TurningList
        v-else
        v-slot="{ item: match }"
        :title="t('pairings.title')"
        :items="tablesBeforeByes(view.rounds.at(-1)?.matches ?? [])"
      >
        <span
          class="w-[1.9em] shrink-0 rounded-[0.3em] text-center font-black"
          :class="{ 'bg-felt py-[0.1em]': match.code }"
        >
          {{ match.code ? match.table : '' }}
        </span>
        <template v-for="(playerId, seat) in match.playerIds" :key="playerId">
          <span v-if="seat > 0" class="text-[0.7em] text-ink-faint">
            {{ view.settings.bestOf > 1 && match.wins.some(Boolean) ? match.wins.join('–') : t('pairings.versus') }}
          </span>
          <span
            class="flex min-w-0 flex-1 items-center gap-[0.25em]"
            :class="match.winnerId && match.winnerId !== playerId ? 'text-ink-faint' : 'font-semibold'"
          >
            <span class="truncate">{{ tournament.nameOf(playerId) }}</span>
            <Crown
              v-if="match.winnerId === playerId"
              role="img"
              :aria-label="t('pairings.winner')"
              class="size-[0.9em] shrink-0 text-success"
            />
          </span>
        </template>
        <span class="w-[6.5em] shrink-0 text-right text-[0.7em] font-semibold text-ink-muted">
          <span class="block">{{ describeState(match) }}</span>
          <TimeLeft v-if="match.deadline !== null && match.deadline !== deadline" :deadline="match.deadline" />
        </span>
      </TurningList>

      <section
        v-if="view.status === 'open'"
        class="panel flex min-w-0 flex-col items-center justify-center gap-[0.5em] p-[1em] text-center"
      >
        <h2 class="text-[1.3em] font-bold">{{ t('television.scan') }}</h2>
        <QrCode :text="link" :label="t('invite.picture')" class="size-[14em]" />
        <p class="text-[2.4em] font-black tracking-wider text-accent">{{ view.tournamentId }}</p>
        <p class="text-[0.7em] wrap-anywhere text-ink-muted">{{ link }}</p>
      </section>
      <TurningList
        v-else
        v-slot="{ item: standing }"
        :title="t(view.status === 'finished' ? 'standings.final' : 'standings.title')"
        :items="view.standings"
        :legend="[t('standings.record'), t('standings.opponents'), t('standings.points')].join(' · ')"
      >
        <span class="w-[1.7em] shrink-0 text-right font-bold text-ink-muted">{{ standing.place }}</span>
        <span class="flex-1 truncate" :class="standing.isDropped ? 'text-ink-faint line-through' : 'font-semibold'">
          {{ tournament.nameOf(standing.playerId) }}
        </span>
        <span class="text-[0.7em] text-ink-muted">{{ formatRecord(standing) }}</span>
        <span class="w-[3.8em] text-right text-[0.7em] text-ink-muted">{{
          formatRate(standing.opponentsWinRate)
        }}</span>
        <span class="w-[1.5em] text-right font-black">{{ standing.points }}</span>
      </TurningList>
    </div>
  </div>
</template>
