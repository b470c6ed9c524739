<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import type { TournamentView } from '@playuniare/core/tournament'
import { computed } from 'vue'
import { formatRecord } from './describe'
import { useTournamentText } from './locales/tournaments'
import { championIdsOf } from './progress'
import { useTournament } from './store'

const { view } = defineProps<{ view: TournamentView }>()
const { t } = useTournamentText()
const tournament = useTournament()
const names = computed(() => championIdsOf(view).map(tournament.nameOf))
const own = computed(() => view.standings.find(({ playerId }) => playerId === tournament.ownId))
</script>

<template>
  <section
    v-if="names.length > 0"
    class="panel grid animate-rise-in justify-items-center gap-1 bg-[radial-gradient(70%_140%_at_50%_0%,var(--color-felt-light),var(--color-surface))] p-5 text-center sm:p-8"
  >
    <Trophy class="mb-1 size-10 text-accent" aria-hidden="true" />
    <h2 class="eyebrow text-ink!">{{ t('standings.champion', { count: names.length }) }}</h2>
    <p class="text-3xl font-black tracking-tight wrap-anywhere sm:text-4xl" data-champion>{{ names.join(', ') }}</p>
    <p v-if="own" class="mt-1 text-sm text-ink-muted">
      {{ t('own.result', { place: own.place, count: view.standings.length, record: formatRecord(own) }) }}
    </p>
  </section>
</template>
