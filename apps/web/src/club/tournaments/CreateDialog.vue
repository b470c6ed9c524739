<script setup lang="ts">
import {
  createdTournamentSchema,
  FORMATS,
  MAX_SWISS_ROUNDS,
  MAX_TOURNAMENT_NAME_LENGTH,
  type Settings,
  TOP_CUTS,
  USUAL_MINUTES,
} from '@playuniare/core/tournament'
import { range } from 'es-toolkit'
import { computed, reactive, useId } from 'vue'
import { useRouter } from 'vue-router'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import UiSelect from '@/components/UiSelect.vue'
import UiSwitch from '@/components/UiSwitch.vue'
import UiTextField from '@/components/UiTextField.vue'
import { useTask } from '@/components/use-task'
import { usePlayerStore } from '@/player/store'
import OptionChoice from '@/room/lobby/OptionChoice.vue'
import { useMatchText } from '@/room/locales/match'
import { useTournamentText } from './locales/tournaments'

const LENGTHS = [1, 3, 5] as const
const MINUTES = [15, 20, 25, 30, 35, 40, 45, 50, 60, 75, 90, 120]
const { game } = defineProps<{ game: string }>()
defineEmits<{ closed: [] }>()
const { t } = useTournamentText()
const matchText = useMatchText()
const player = usePlayerStore()
const router = useRouter()
const { isBusy, run } = useTask()
const formId = useId()

const form = reactive<Pick<Settings, 'name' | 'format' | 'bestOf' | 'publishesLists'>>({
  name: '',
  format: 'swiss',
  bestOf: 1,
  publishesLists: true,
})
/** As the browser's lists hold them: empty for none. */
const counts = reactive({ rounds: '', topCut: '', minutes: String(USUAL_MINUTES) })

function choicesOf(
  none: string,
  numbers: readonly number[],
  labelOf: (count: number) => string,
): { value: string; label: string }[] {
  return [{ value: '', label: none }, ...numbers.map((count) => ({ value: String(count), label: labelOf(count) }))]
}
const choices = computed(() => ({
  formats: FORMATS.map((value) => ({ value, label: t(`formats.${value}`) })),
  lengths: LENGTHS.map((value) => ({ value, label: matchText.t(`bestOf${value}`) })),
  rounds: choicesOf(t('create.usualRounds'), range(1, MAX_SWISS_ROUNDS + 1), (count) => t('roundCount', { count })),
  topCuts: choicesOf(t('create.none'), TOP_CUTS, (count) => t('topCut', { count })),
  minutes: choicesOf(matchText.t('noClock'), MINUTES, (count) => matchText.t('minutes', { count })),
}))

async function create(): Promise<void> {
  const [rounds, topCut, minutes] = [counts.rounds, counts.topCut, counts.minutes].map((text) => Number(text) || null)
  const body = { ...form, game, minutes, ...(form.format === 'swiss' && { rounds, topCut }) }
  const { tournamentId } = await player.call('/api/tournaments', createdTournamentSchema, { body })
  await router.push(`/tournaments/${tournamentId}`)
}
</script>

<template>
  <UiDialog open :title="t('create.open')" :description="t('create.hint')" @update:open="$emit('closed')">
    <form :id="formId" class="grid gap-4" @submit.prevent="run(create)">
      <UiTextField
        v-model="form.name"
        :label="t('create.name')"
        :placeholder="t('create.namePlaceholder')"
        :maxlength="MAX_TOURNAMENT_NAME_LENGTH"
        pattern=".*\S.*"
        required
      />
      <OptionChoice v-model="form.format" :label="t('create.format')" :options="choices.formats">
        {{ t(`formatHints.${form.format}`) }}
      </OptionChoice>
      <div v-if="form.format === 'swiss'" class="grid grid-cols-2 gap-3">
        <UiSelect v-model="counts.rounds" :label="t('create.rounds')" :options="choices.rounds" />
        <UiSelect v-model="counts.topCut" :label="t('create.topCut')" :options="choices.topCuts" />
      </div>
      <OptionChoice v-model="form.bestOf" :label="matchText.t('label')" :options="choices.lengths" />
      <UiSelect v-model="counts.minutes" :label="matchText.t('clock')" :options="choices.minutes" />
      <UiSwitch v-model="form.publishesLists" :label="t('create.publishes')" :hint="t('create.publishesHint')" />
    </form>
    <template #footer>
      <UiButton variant="primary" type="submit" :form="formId" :is-busy="isBusy">{{ t('create.submit') }}</UiButton>
    </template>
  </UiDialog>
</template>
