<script setup lang="ts">
import type { TournamentView } from '@playuniare/core/tournament'
import { range } from 'es-toolkit'
import { computed } from 'vue'
import { describeRound } from './describe'
import { useTournamentText } from './locales/tournaments'
import MatchSides from './MatchSides.vue'

const { view } = defineProps<{ view: TournamentView }>()
const { t } = useTournamentText()

/** From the bracket's first round to its final, with empty places where nobody is paired yet. */
const columns = computed(() => {
  const first = view.rounds.find(({ bracketSize }) => bracketSize !== null)
  if (!first) return []
  return range(first.number, view.roundCount + 1).map((number) => {
    const placeCount = 2 ** (view.roundCount - number)
    const matches = view.rounds[number - 1]?.matches ?? []
    return {
      title: describeRound({ number, bracketSize: 2 * placeCount }),
      places: range(1, placeCount + 1).map((table) => matches.find((match) => match.table === table)),
    }
  })
})
</script>

<template>
  <section v-if="columns.length > 1" class="panel py-4">
    <h2 class="px-4 text-lg font-bold sm:px-5">{{ t('bracket') }}</h2>
    <div
      role="group"
      :aria-label="t('bracket')"
      tabindex="0"
      class="mt-2 flex overflow-x-auto px-4 text-sm -outline-offset-2 sm:px-5"
    >
      <div v-for="({ title, places }, column) in columns" :key="title" class="flex max-w-64 min-w-36 flex-1 flex-col">
        <h3 class="eyebrow mb-1" :class="{ 'pl-3': column > 0 }">{{ title }}</h3>
        <div v-for="(match, place) in places" :key="place" class="flex flex-1 items-center">
          <span v-if="column > 0" class="w-3 shrink-0 border-t border-line-strong" />
          <div
            class="my-1 grid min-h-14 min-w-0 flex-1 items-center rounded-control border border-line-strong px-3"
            :class="match ? 'bg-raised' : 'border-dashed'"
          >
            <MatchSides v-if="match" :match="match" :has-score="view.settings.bestOf > 1" />
          </div>
          <span
            v-if="places.length > 1"
            class="h-1/2 w-3 shrink-0 border-r border-line-strong"
            :class="place % 2 === 0 ? 'self-end rounded-tr-lg border-t' : 'self-start rounded-br-lg border-b'"
          />
        </div>
      </div>
    </div>
  </section>
</template>
