<script setup lang="ts">
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from '@lucide/vue'
import UiButton from '@/components/UiButton.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import { useRecordsText } from './locales/records'
import type { Playback } from './use-playback'

defineProps<{ playback: Playback }>()
const { t } = useRecordsText()
</script>

<template>
  <div class="flex items-center">
    <UiIconButton :icon="SkipBack" :label="t('replay.previousMarker')" @click="playback.seekMarker(-1)" />
    <UiIconButton :icon="ChevronLeft" :label="t('replay.previous')" @click="playback.seek(playback.step - 1)" />
    <UiIconButton
      :icon="playback.isPlaying ? Pause : Play"
      :label="t(playback.isPlaying ? 'replay.pause' : 'replay.play')"
      variant="primary"
      class="rounded-full! *:fill-current"
      @click="playback.togglePlaying"
    />
    <UiIconButton :icon="ChevronRight" :label="t('replay.next')" @click="playback.seek(playback.step + 1)" />
    <UiIconButton :icon="SkipForward" :label="t('replay.nextMarker')" @click="playback.seekMarker(1)" />
    <UiButton
      variant="ghost"
      class="w-11 px-0!"
      :aria-label="t('replay.speed', { speed: playback.speed })"
      @click="playback.changeSpeed"
    >
      {{ t('replay.times', { speed: playback.speed }) }}
    </UiButton>
  </div>
</template>
