<script setup lang="ts">
import { Download } from '@lucide/vue'
import UiButton from '@/components/UiButton.vue'
import { type Cell, writeCsv } from '@/platform/csv'
import { saveFile } from '@/platform/save-file'
import { useRecordsText } from '@/replay/locales/records'
import { useGames } from '@/room/game-screens'
import { useRoomText } from '@/room/locales/room'
import type { RecordTopic } from '@/room/record-topics'
import type { DescribedGame } from './game-groups'

const COLUMNS = ['date', 'game', 'kind', 'opponents', 'outcome', 'reason'] as const

const { games, topics } = defineProps<{ games: readonly DescribedGame[]; topics: readonly RecordTopic[] }>()
const { t } = useRecordsText()
const roomText = useRoomText()
const { titleOf } = useGames()

function cellsOf({ at, game, kind, opponents, outcome, result, values }: DescribedGame): Cell[] {
  const cells = {
    // Swedish writes local time as 2026-01-31 19:05:00, which every spreadsheet reads as a date.
    date: new Date(at).toLocaleString('sv'),
    game: titleOf(game),
    kind: t(`filter.${kind}`),
    opponents,
    // A sum of the wins in a spreadsheet must not count games against oneself.
    outcome: t(`outcome.${kind === 'solo' && result ? 'ended' : outcome}`),
    reason: result ? roomText.t(`result.reasons.${result.reason}`) : undefined,
  }
  return [...COLUMNS.map((column) => cells[column]), ...topics.map(({ id }) => values[id]?.cell)]
}

function save(): void {
  const header = [...COLUMNS.map((column) => t(`csv.${column}`)), ...topics.map(({ title }) => title)]
  saveFile('playuniare-games.csv', writeCsv([header, ...games.map(cellsOf)]), 'text/csv;charset=utf-8')
}
</script>

<template>
  <UiButton :icon="Download" @click="save">{{ t('csv.export') }}</UiButton>
</template>
