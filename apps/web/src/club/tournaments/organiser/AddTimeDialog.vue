<script setup lang="ts">
import { computed, ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import UiSegmented from '@/components/UiSegmented.vue'
import { useMatchText } from '@/room/locales/match'
import { useTournamentText } from '../locales/tournaments'
import { useTournament } from '../store'

const MINUTES = [1, 3, 5, 10]
/** With no table, it is for all that are still playing. */
const { round, table } = defineProps<{ round: number; table: number | null }>()
const emit = defineEmits<{ closed: [] }>()
const { t } = useTournamentText()
const matchText = useMatchText()
const tournament = useTournament()
const minutes = ref(5)
const choices = computed(() => MINUTES.map((count) => ({ value: count, label: matchText.t('minutes', { count }) })))

async function add(): Promise<void> {
  if (await tournament.rule({ type: 'time-added', round, table, minutes: minutes.value })) emit('closed')
}
</script>

<template>
  <UiDialog
    open
    size="sm"
    :title="t('organiser.addTime')"
    :description="table === null ? t('organiser.allTables') : t('table', { number: table })"
    @update:open="emit('closed')"
  >
    <UiSegmented v-model="minutes" :label="t('organiser.addTime')" :options="choices" />
    <template #footer>
      <UiButton variant="primary" :is-busy="tournament.isBusy" @click="add">
        {{ t('organiser.addMinutes', { count: minutes }) }}
      </UiButton>
    </template>
  </UiDialog>
</template>
