<script setup lang="ts">
import type { LogLine } from '@playuniare/core/tournament'
import { formatDateTime } from '@/platform/locales/format'
import { describeHappening } from './describe'
import { useTournamentText } from './locales/tournaments'
import { useTournament } from './store'

defineProps<{ log: LogLine[] }>()
const { t } = useTournamentText()
const tournament = useTournament()
</script>

<template>
  <section class="panel p-4 sm:px-5">
    <h2 class="text-lg font-bold">{{ t('log.title') }}</h2>
    <p v-if="log.length === 0" class="mt-1 text-sm text-ink-muted">{{ t('log.empty') }}</p>
    <ol v-else class="mt-2 grid grid-cols-1 gap-3 text-sm wrap-anywhere">
      <li v-for="({ at, happening }, index) in log.toReversed()" :key="log.length - index">
        <p>{{ describeHappening(happening, tournament.nameOf) }}</p>
        <p v-if="'note' in happening && happening.note" class="my-1 border-l-2 border-line-strong pl-2 text-ink-muted">
          {{ happening.note }}
        </p>
        <p class="text-xs text-ink-faint">{{ formatDateTime(at) }}</p>
      </li>
    </ol>
  </section>
</template>
