<script setup lang="ts">
import { type MatchView, MAX_RULING_NOTE_LENGTH, type RoundView, type RulingOf } from '@playuniare/core/tournament'
import { RadioGroupIndicator, RadioGroupItem, RadioGroupRoot } from 'reka-ui'
import { computed, ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import UiSwitch from '@/components/UiSwitch.vue'
import UiTextField from '@/components/UiTextField.vue'
import { describeRound, describeState } from '../describe'
import { useTournamentText } from '../locales/tournaments'
import { useTournament } from '../store'

interface Choice {
  label: string
  ruling: RulingOf<'result-ruled' | 'no-show-marked'>
}

const { round, match } = defineProps<{ round: RoundView; match: MatchView }>()
const emit = defineEmits<{ closed: [] }>()
const { t } = useTournamentText()
const tournament = useTournament()
const chosenIndex = ref('')
const note = ref('')
const shouldDrop = ref(false)

const choices = computed((): Choice[] => {
  const place = { round: round.number, table: match.table }
  const won = (label: string, winnerId: string | null): Choice => ({
    label,
    ruling: { type: 'result-ruled', ...place, winnerId },
  })
  const absent = (label: string, playerIds: string[]): Choice => ({
    label,
    ruling: { type: 'no-show-marked', ...place, playerIds },
  })
  return [
    ...match.playerIds.map((id) => won(t('organiser.wins', { name: tournament.nameOf(id) }), id)),
    ...(round.bracketSize ? [] : [won(t('pairings.draw'), null)]),
    ...match.playerIds.map((id) => absent(t('organiser.absent', { name: tournament.nameOf(id) }), [id])),
    absent(t('organiser.bothAbsent'), match.playerIds),
  ]
})
const chosen = computed(() => (chosenIndex.value ? choices.value[Number(chosenIndex.value)]?.ruling : undefined))
/** Those who might be dropped as well. In a bracket they are out anyway. */
const droppableIds = computed(() =>
  chosen.value?.type === 'no-show-marked' && !round.bracketSize && tournament.view?.status === 'running'
    ? chosen.value.playerIds
    : [],
)

async function confirm(): Promise<void> {
  if (!chosen.value || !(await tournament.rule({ ...chosen.value, note: note.value }))) return
  for (const playerId of shouldDrop.value ? droppableIds.value : [])
    await tournament.rule({ type: 'player-dropped', playerId })
  emit('closed')
}
</script>

<template>
  <UiDialog
    open
    :title="t(match.state === 'over' ? 'organiser.correct' : 'organiser.rule')"
    :description="[describeRound(round), t('table', { number: match.table }), describeState(match)].join(' · ')"
    @update:open="emit('closed')"
  >
    <div class="grid grid-cols-1 gap-3">
      <RadioGroupRoot v-model="chosenIndex" :aria-label="t('csv.state')" class="grid grid-cols-2 gap-2">
        <RadioGroupItem
          v-for="({ label, ruling }, index) in choices"
          :key="index"
          :value="String(index)"
          class="flex min-h-11 items-center gap-2 rounded-control border border-line-strong bg-raised px-3 py-1.5 text-left text-sm font-semibold wrap-anywhere hover:bg-hover data-[state=checked]:border-accent"
          :class="{
            'col-span-2': ruling.type === 'result-ruled' ? ruling.winnerId === null : ruling.playerIds.length > 1,
          }"
        >
          <span class="grid size-4 shrink-0 place-items-center rounded-full border border-ink-faint">
            <RadioGroupIndicator class="size-2 rounded-full bg-accent" />
          </span>
          {{ label }}
        </RadioGroupItem>
      </RadioGroupRoot>
      <UiSwitch v-if="droppableIds.length > 0" v-model="shouldDrop" :label="t('organiser.alsoDrop')" />
      <UiTextField
        v-model="note"
        :label="t('organiser.note')"
        :hint="t('organiser.logged')"
        :maxlength="MAX_RULING_NOTE_LENGTH"
      />
    </div>
    <template #footer>
      <UiButton variant="primary" :disabled="!chosen" :is-busy="tournament.isBusy" @click="confirm">
        {{ t('organiser.confirm') }}
      </UiButton>
    </template>
  </UiDialog>
</template>
