<script setup lang="ts">
import { Plus, Trophy } from '@lucide/vue'
import { tournamentListSchema, type TournamentSummary } from '@playuniare/core/tournament'
import { ref, shallowRef, watch } from 'vue'
import CreateDialog from '@/club/tournaments/CreateDialog.vue'
import { useTournamentText } from '@/club/tournaments/locales/tournaments'
import TournamentRow from '@/club/tournaments/TournamentRow.vue'
import RetryNotice from '@/components/RetryNotice.vue'
import UiButton from '@/components/UiButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import { describeFailure, useCommonText } from '@/platform/locales/common'
import { askNameOnce } from '@/player/name-question'
import { usePlayerStore } from '@/player/store'
import { useGames } from '@/room/game-screens'
import JoinForm from '@/room/online/JoinForm.vue'
import AppPage from './page/AppPage.vue'

const { t } = useTournamentText()
const common = useCommonText()
const player = usePlayerStore()
const [game] = useGames().tournamentGameIds
const isCreating = ref(false)
const summaries = shallowRef<TournamentSummary[]>([])
const hasMore = ref(false)
const isLoading = ref(false)
const failure = ref<string>()

async function loadMore(): Promise<void> {
  const { playerId } = player
  if (playerId === undefined) return
  const before = summaries.value.at(-1)?.createdAt
  isLoading.value = true
  failure.value = undefined
  try {
    const page = await player.call(`/api/me/tournaments${before ? `?before=${before}` : ''}`, tournamentListSchema)
    if (playerId !== player.playerId) return
    summaries.value = [...summaries.value, ...page.tournaments]
    hasMore.value = page.hasMore
  } catch (error) {
    failure.value = describeFailure(error)
  } finally {
    isLoading.value = false
  }
}

function loadAfresh(): void {
  summaries.value = []
  hasMore.value = false
  void loadMore()
}

async function startCreating(): Promise<void> {
  isCreating.value = await askNameOnce()
}

watch(() => player.playerId, loadAfresh, { immediate: true })
</script>

<template>
  <AppPage :title="t('title')">
    <template #actions>
      <UiButton variant="primary" :icon="Plus" @click="startCreating">{{ t('create.open') }}</UiButton>
    </template>
    <ul v-if="summaries.length > 0" class="panel mb-4 divide-y divide-line overflow-hidden">
      <TournamentRow v-for="summary in summaries" :key="summary.tournamentId" :summary="summary" />
    </ul>
    <UiNotice v-if="isLoading" :title="common.t('loading')" />
    <RetryNotice v-else-if="failure" :title="failure" @retried="loadMore" />
    <div v-else-if="hasMore" class="text-center">
      <UiButton @click="loadMore">{{ t('list.more') }}</UiButton>
    </div>
    <div v-else-if="summaries.length === 0" class="panel">
      <UiNotice :icon="Trophy" :title="t('list.empty')" :hint="t('list.emptyHint')">
        <JoinForm :label="t('invite.code')" />
      </UiNotice>
    </div>
    <CreateDialog v-if="isCreating && game" :game="game" @closed="isCreating = false" />
  </AppPage>
</template>
