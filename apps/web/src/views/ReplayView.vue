<script setup lang="ts">
import { FileX, FolderOpen } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import { codeOfFailure, useCommonText } from '@/platform/locales/common'
import {
  describeReplayFailure,
  type LoadedReplay,
  loadOnlineReplay,
  loadSharedReplay,
  loadSoloReplay,
  openedReplay,
  withScreens,
} from '@/replay/load-replay'
import { useRecordsText } from '@/replay/locales/records'
import OpenReplayButton from '@/replay/OpenReplayButton.vue'
import ReplayScreen from '@/replay/ReplayScreen.vue'
import { useGames } from '@/room/game-screens'
import AppPage from './page/AppPage.vue'

/** An online game has a code and a number, a solo game only a code, a shared one its id, and a file nothing. */
const { code, gameNumber, shareId } = defineProps<{ code?: string; gameNumber?: string; shareId?: string }>()
const { t } = useRecordsText()
const common = useCommonText()
const games = useGames()
const shouldShowAll = ref<boolean>()

async function load(): Promise<LoadedReplay | { code: string }> {
  if (shareId) return loadSharedReplay(games, shareId)
  if (code)
    return gameNumber
      ? loadOnlineReplay(games, code, gameNumber, shouldShowAll.value ?? false)
      : loadSoloReplay(games, code, shouldShowAll.value)
  return openedReplay.value ? withScreens(games, openedReplay.value) : { code: 'no-file' }
}
const loaded = computedAsync(() => load().catch((error: unknown) => ({ code: codeOfFailure(error) })))
</script>

<template>
  <main v-if="!loaded" class="page-glow grid min-h-dvh place-items-center">
    <UiNotice :title="common.t('loading')" />
  </main>
  <ReplayScreen
    v-else-if="'replay' in loaded"
    :key="`${loaded.shareId ?? loaded.replay.start.room.code}-${loaded.replay.start.seq}`"
    :loaded="loaded"
    @view-chosen="shouldShowAll = $event"
  />
  <AppPage v-else :title="t('watch')" is-title-hidden>
    <UiNotice
      v-if="loaded.code === 'no-file'"
      :icon="FolderOpen"
      :title="t('watch')"
      :hint="t('openHint')"
      class="mt-[8vh]"
      ><OpenReplayButton
    /></UiNotice>
    <UiNotice v-else :icon="FileX" :title="t('replay.failed')" :hint="describeReplayFailure(loaded)" class="mt-[8vh]">
      <UiButton v-if="shareId" variant="primary" to="/">{{ common.t('home') }}</UiButton>
      <UiButton v-else variant="primary" to="/games">{{ t('replay.back') }}</UiButton>
    </UiNotice>
  </AppPage>
</template>
