<script setup lang="ts">
import type { TournamentView } from '@playuniare/core/tournament'
import { computed, ref, watch } from 'vue'
import UiSelect from '@/components/UiSelect.vue'
import { describeRound } from './describe'
import { useTournamentText } from './locales/tournaments'
import MatchRow from './MatchRow.vue'
import TableTools from './organiser/TableTools.vue'
import { roundDeadlineOf, tablesBeforeByes } from './progress'
import { useTournament } from './store'

const { view } = defineProps<{ view: TournamentView }>()
const { t } = useTournamentText()
const tournament = useTournament()
const chosenNumber = ref('')
watch(
  () => view.rounds.length,
  (latest) => (chosenNumber.value = String(latest)),
  { immediate: true },
)
const choices = computed(() =>
  view.rounds.map((round) => ({ value: String(round.number), label: describeRound(round) })),
)
const round = computed(() => view.rounds[Number(chosenNumber.value) - 1])
const roundDeadline = computed(() => roundDeadlineOf(view))
</script>

<template>
  <section class="panel overflow-hidden">
    <div class="flex min-h-16 items-center justify-between gap-3 px-4 sm:px-5">
      <h2 class="text-lg font-bold">{{ t('pairings.title') }}</h2>
      <UiSelect v-model="chosenNumber" :label="t('pairings.choose')" is-label-hidden :options="choices" class="w-40" />
    </div>
    <ul v-if="round" class="divide-y divide-line border-t border-line">
      <MatchRow
        v-for="match in tablesBeforeByes(round.matches)"
        :key="match.code ?? match.table"
        :view="view"
        :match="match"
        :round-deadline="roundDeadline"
      >
        <TableTools v-if="tournament.isOrganiser && match.code" :round="round" :match="match" />
      </MatchRow>
    </ul>
  </section>
</template>
