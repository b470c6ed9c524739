<script setup lang="ts">
import { History } from '@lucide/vue'
import { computed, ref } from 'vue'
import { askToConfirm } from '@/components/confirmation'
import UiButton from '@/components/UiButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import UiSegmented from '@/components/UiSegmented.vue'
import { useCommonText } from '@/platform/locales/common'
import { useRecordsText } from '@/replay/locales/records'
import OpenReplayButton from '@/replay/OpenReplayButton.vue'
import AppPage from './page/AppPage.vue'
import GameListItem from './records/GameListItem.vue'
import { useGameList } from './records/use-game-list'

const KINDS = ['all', 'online', 'solo'] as const
const { t } = useRecordsText()
const common = useCommonText()
const { rows, status, loadMore, removeSolo } = useGameList()
const kind = ref<(typeof KINDS)[number]>('all')
const kinds = computed(() => KINDS.map((value) => ({ value, label: t(`filter.${value}`) })))
const shown = computed(() => rows.value.filter((row) => kind.value === 'all' || row.kind === kind.value))
const countOnline = (outcome: string): number =>
  shown.value.filter((row) => row.kind === 'online' && row.outcome === outcome).length
const tally = computed(() => ({ won: countOnline('won'), lost: countOnline('lost') }))

async function remove(code: string): Promise<void> {
  const question = { title: t('removeTitle'), description: t('removeHint'), confirmLabel: t('remove'), isDanger: true }
  if (await askToConfirm(question)) await removeSolo(code)
}
</script>

<template>
  <AppPage :title="t('title')">
    <template #actions><OpenReplayButton /></template>
    <div v-if="rows.length > 0" class="mb-4 flex items-center justify-between gap-4">
      <UiSegmented v-model="kind" :label="t('filter.label')" :options="kinds" />
      <p v-if="status === 'whole' && tally.won + tally.lost > 0" class="text-sm font-semibold text-ink-muted">
        {{ t('tally', tally) }}
      </p>
    </div>
    <p
      v-if="status === 'failed'"
      class="panel mb-4 flex items-center justify-between gap-4 px-5 py-3 text-sm text-warning"
      role="alert"
    >
      {{ t('failed') }}
      <UiButton size="sm" @click="loadMore">{{ common.t('retry') }}</UiButton>
    </p>
    <ul v-if="shown.length > 0" class="panel divide-y divide-line">
      <GameListItem v-for="row in shown" :key="row.replayPath" :row="row" @removal-requested="remove(row.code)" />
    </ul>
    <UiNotice v-else-if="status === 'loading'" :title="common.t('loading')" />
    <div v-else-if="status !== 'failed'" class="panel">
      <UiNotice :icon="History" :title="t('empty')" :hint="t('emptyHint')"
        ><UiButton variant="primary" to="/">{{ t('play') }}</UiButton></UiNotice
      >
    </div>
    <div v-if="status === 'partial' && kind !== 'solo'" class="mt-4 text-center">
      <UiButton @click="loadMore">{{ t('more') }}</UiButton>
    </div>
  </AppPage>
</template>
