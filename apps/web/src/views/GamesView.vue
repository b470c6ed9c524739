<script setup lang="ts">
import { History, SearchX } from '@lucide/vue'
import { computed, ref } from 'vue'
import { askToConfirm } from '@/components/confirmation'
import UiButton from '@/components/UiButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import UiSegmented from '@/components/UiSegmented.vue'
import { useCommonText } from '@/platform/locales/common'
import { useRecordsText } from '@/replay/locales/records'
import OpenReplayButton from '@/replay/OpenReplayButton.vue'
import AppPage from './page/AppPage.vue'
import ExportGamesButton from './records/ExportGamesButton.vue'
import { applyFilters, groupsOf, tallyOf } from './records/game-groups'
import GameListItem from './records/GameListItem.vue'
import TopicFilter from './records/TopicFilter.vue'
import { KINDS, useGameFilters } from './records/use-game-filters'
import { useGameList } from './records/use-game-list'
import { useRecordTopics } from './records/use-record-topics'
import WinRates from './records/WinRates.vue'

const PAGE_SIZE = 30
const { t } = useRecordsText()
const common = useCommonText()
const { rows, status, loadOnline, removeSolo } = useGameList()
const { topics, games, isLoading } = useRecordTopics(rows)
const { kind, filters, choose, clear } = useGameFilters(topics)
const shownCount = ref(PAGE_SIZE)

/** Figures wait for the last page: of only some games, they would be wrong. */
const isWhole = computed(() => status.value === 'whole')
const kinds = computed(() => KINDS.map((value) => ({ value, label: t(`filter.${value}`) })))
const matching = computed(() =>
  applyFilters(games.value, filters.value).filter((game) => kind.value === 'all' || game.kind === kind.value),
)
const tally = computed(() => tallyOf(matching.value))
const choices = computed(() => topics.value.map(({ id, title }) => ({ id, title, groups: groupsOf(games.value, id) })))
const hasRates = computed(() => choices.value.some(({ groups }) => groups.some((group) => group.tally.count > 0)))
// Each panel follows the other filters but not its own, so that its groups can still be compared.
const rates = computed(() =>
  topics.value.flatMap(({ id, ratesTitle: title }) =>
    title ? { id, title, groups: groupsOf(applyFilters(games.value, { ...filters.value, [id]: undefined }), id) } : [],
  ),
)

async function remove(code: string): Promise<void> {
  const question = { title: t('removeTitle'), description: t('removeHint'), confirmLabel: t('remove'), isDanger: true }
  if (await askToConfirm(question)) await removeSolo(code)
}
</script>

<template>
  <AppPage :title="t('title')">
    <template #actions>
      <ExportGamesButton
        :games="matching"
        :topics="topics"
        :disabled="!isWhole || isLoading || matching.length === 0"
      />
      <OpenReplayButton />
    </template>
    <p
      v-if="status === 'failed'"
      class="panel mb-4 flex items-center justify-between gap-4 px-5 py-3 text-sm text-warning"
      role="alert"
    >
      {{ t('failed') }}
      <UiButton size="sm" @click="loadOnline">{{ common.t('retry') }}</UiButton>
    </p>
    <UiNotice
      v-if="status === 'loading' || isLoading"
      :title="common.t('loading')"
      :hint="rows.length > PAGE_SIZE ? t('progress', { count: rows.length }) : undefined"
    />
    <template v-else-if="rows.length > 0">
      <div v-if="isWhole && hasRates" class="mb-6">
        <!-- Side by side on a phone too, where the next one peeps in, so that the games stay near the top. -->
        <div
          class="-mx-4 grid snap-x scroll-px-4 auto-cols-[min(86%,21rem)] grid-flow-col gap-3 overflow-x-auto px-4 sm:-mx-6 sm:scroll-px-6 sm:px-6 lg:auto-cols-fr lg:overflow-visible"
        >
          <WinRates
            v-for="{ id, title, groups } in rates"
            :key="id"
            class="snap-start"
            :title="title"
            :groups="groups"
            :model-value="filters[id]"
            @update:model-value="choose(id, $event)"
          />
        </div>
        <p class="mt-2 text-xs text-ink-muted">{{ t('rates.hint') }}</p>
      </div>
      <div v-if="choices.length > 0" class="mb-4 grid grid-cols-2 gap-3 md:grid-cols-4">
        <TopicFilter
          v-for="{ id, title, groups } in choices"
          :key="id"
          :title="title"
          :groups="groups"
          :model-value="filters[id]"
          @update:model-value="choose(id, $event)"
        />
      </div>
      <div class="mb-4 flex flex-wrap items-center gap-x-4 gap-y-2">
        <UiSegmented v-model="kind" :label="t('filter.label')" :options="kinds" />
        <p class="flex-1 text-right text-sm font-semibold whitespace-nowrap text-ink-muted" role="status">
          <template v-if="isWhole && tally.count > 0">{{
            t(tally.drawn > 0 ? 'tallyWithDraws' : 'tally', { ...tally })
          }}</template>
        </p>
      </div>
      <ul v-if="matching.length > 0" class="panel divide-y divide-line">
        <GameListItem
          v-for="row in matching.slice(0, shownCount)"
          :key="row.replayPath"
          :row="row"
          @removal-requested="remove(row.code)"
        />
      </ul>
      <div v-else class="panel">
        <UiNotice :icon="SearchX" :title="t('filter.noMatch')">
          <UiButton @click="clear">{{ t('filter.clear') }}</UiButton>
        </UiNotice>
      </div>
      <div v-if="matching.length > shownCount" class="mt-4 text-center">
        <UiButton @click="shownCount += PAGE_SIZE">{{ t('more') }}</UiButton>
      </div>
    </template>
    <div v-else-if="status === 'whole'" class="panel">
      <UiNotice :icon="History" :title="t('empty')" :hint="t('emptyHint')"
        ><UiButton variant="primary" to="/">{{ t('play') }}</UiButton></UiNotice
      >
    </div>
  </AppPage>
</template>
