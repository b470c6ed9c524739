<script setup lang="ts">
import { ArrowLeft, Hand, House } from '@lucide/vue'
import { useRouter } from 'vue-router'
import UiButton from '@/components/UiButton.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiTooltip from '@/components/UiTooltip.vue'
import { useTask } from '@/components/use-task'
import { useCommonText } from '@/platform/locales/common'
import RoomStage from '@/room/RoomStage.vue'
import { takeOverAsSolo } from '@/solo/solo-rooms'
import type { LoadedReplay } from './load-replay'
import { useRecordsText } from './locales/records'
import ReplayOptions from './ReplayOptions.vue'
import ReplayTimeline from './ReplayTimeline.vue'
import ReplayTransport from './ReplayTransport.vue'
import { usePlayback, usePlaybackKeys } from './use-playback'

const { loaded } = defineProps<{ loaded: LoadedReplay }>()
defineEmits<{ 'view-chosen': [shouldShowAll: boolean] }>()
const { t } = useRecordsText()
const common = useCommonText()
const router = useRouter()
const { isBusy, run } = useTask()
const playback = usePlayback(() => loaded)
usePlaybackKeys(playback)

async function takeOver(): Promise<void> {
  const code = await takeOverAsSolo({ game: loaded.game, screens: loaded.screens }, playback.frame(), playback.seat)
  playback.remember()
  if (code) await router.push(`/solo/${code}`)
}
</script>

<template>
  <RoomStage>
    <section
      :aria-label="t('replay.label')"
      class="flex shrink-0 flex-wrap items-center justify-between border-t border-line-strong bg-surface px-1 pb-1.5 md:flex-nowrap md:gap-2 md:px-2 md:py-1 short:py-0"
    >
      <div class="flex w-full min-w-0 items-center md:contents">
        <UiIconButton v-if="loaded.shareId" :icon="House" :label="common.t('home')" @click="router.push('/')" />
        <UiIconButton v-else :icon="ArrowLeft" :label="t('replay.back')" @click="router.push('/games')" />
        <ReplayTimeline :playback="playback" class="min-w-0 flex-1 md:order-1" />
      </div>
      <ReplayTransport :playback="playback" />
      <div class="flex items-center md:order-2 md:gap-1">
        <template v-if="loaded.game.fillIn">
          <UiTooltip :text="t('replay.takeOverHint')"
            ><UiButton :icon="Hand" :is-busy="isBusy" class="max-lg:hidden" @click="run(takeOver)">{{
              t('replay.takeOver')
            }}</UiButton></UiTooltip
          >
          <UiIconButton
            :icon="Hand"
            :label="t('replay.takeOver')"
            variant="secondary"
            class="lg:hidden"
            @click="run(takeOver)"
          />
        </template>
        <ReplayOptions v-model:seat="playback.seat" :loaded="loaded" @view-chosen="$emit('view-chosen', $event)" />
      </div>
    </section>
  </RoomStage>
</template>
