<script setup lang="ts">
import { Layers } from '@lucide/vue'
import type { TournamentView } from '@playuniare/core/tournament'
import { computed } from 'vue'
import { formatRate, formatRecord } from './describe'
import { useTournamentText } from './locales/tournaments'
import { useTournament } from './store'

const { view } = defineProps<{ view: TournamentView }>()
defineEmits<{ 'list-chosen': [playerId: string] }>()
const { t } = useTournamentText()
const tournament = useTournament()
const isFinal = computed(() => view.status === 'finished')
const listNames = computed(
  () => new Map(isFinal.value ? view.entrants.map(({ playerId, listName }) => [playerId, listName]) : []),
)
</script>

<template>
  <section class="panel @container overflow-hidden">
    <h2 class="flex min-h-16 items-center px-4 text-lg font-bold sm:px-5">
      {{ t(isFinal ? 'standings.final' : 'standings.title') }}
    </h2>
    <table class="w-full text-right text-sm" data-standings>
      <thead class="text-xs text-ink-muted">
        <tr class="*:px-1.5 *:pb-2 *:align-bottom *:font-semibold">
          <th scope="col" class="pl-4! sm:pl-5!">
            <span class="sr-only">{{ t('standings.place') }}</span>
          </th>
          <th scope="col" class="w-full text-left">{{ t('standings.player') }}</th>
          <th scope="col" class="whitespace-nowrap">{{ t('standings.points') }}</th>
          <th scope="col" class="whitespace-nowrap">{{ t('standings.record') }}</th>
          <th scope="col" class="pr-4! @md:whitespace-nowrap">{{ t('standings.opponents') }}</th>
          <th scope="col" class="pr-5! whitespace-nowrap @max-lg:hidden">{{ t('standings.opponentsOpponents') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="standing in view.standings"
          :key="standing.playerId"
          class="h-12 border-t border-line *:px-1.5"
          :class="{ 'bg-raised': standing.playerId === tournament.ownId }"
        >
          <td class="pl-4! font-bold text-ink-muted sm:pl-5!">{{ standing.place }}</td>
          <th scope="row" class="max-w-0 text-left font-semibold">
            <button
              v-if="listNames.get(standing.playerId)"
              type="button"
              class="group block min-h-11 w-full rounded-lg py-1 text-left"
              :title="t('standings.list', { name: tournament.nameOf(standing.playerId) })"
              @click="$emit('list-chosen', standing.playerId)"
            >
              <span class="block truncate text-base">{{ tournament.nameOf(standing.playerId) }}</span>
              <span class="flex items-center gap-1 text-xs font-medium text-accent group-hover:underline">
                <Layers class="size-3.5 shrink-0" aria-hidden="true" />
                <span class="truncate">{{ listNames.get(standing.playerId) }}</span>
              </span>
            </button>
            <span v-else class="block truncate text-base">{{ tournament.nameOf(standing.playerId) }}</span>
            <span v-if="standing.isDropped" class="block pb-1 text-xs font-normal text-ink-faint">{{
              t('dropped')
            }}</span>
          </th>
          <td class="text-base font-bold">{{ standing.points }}</td>
          <td class="whitespace-nowrap">{{ formatRecord(standing) }}</td>
          <td class="pr-4! text-ink-muted">{{ formatRate(standing.opponentsWinRate) }}</td>
          <td class="pr-5! text-ink-muted @max-lg:hidden">{{ formatRate(standing.opponentsOpponentsWinRate) }}</td>
        </tr>
      </tbody>
    </table>
    <p class="border-t border-line px-4 py-3 text-xs text-ink-muted sm:px-5">
      {{ t('standings.hint') }} {{ view.settings.topCut ? t('standings.cutHint') : '' }}
    </p>
  </section>
</template>
