<script setup lang="ts">
import { ChevronUp } from '@lucide/vue'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiMenu from '@/components/UiMenu.vue'
import UiMenuItem from '@/components/UiMenuItem.vue'
import UiSlider from '@/components/UiSlider.vue'
import { useRecordsText } from './locales/records'
import ReplayTicks from './ReplayTicks.vue'
import type { Playback } from './use-playback'

const MAX_TICKS = 60
const { playback } = defineProps<{ playback: Playback }>()
const { t } = useRecordsText()
const markers = computed(() =>
  playback.markers.map(({ step, label }) => ({ step, label: label ?? t(step === 0 ? 'replay.start' : 'replay.end') })),
)
const current = computed(() => markers.value.findLast(({ step }) => step <= playback.step))
const ticks = computed(() =>
  markers.value.length > MAX_TICKS ? [] : markers.value.slice(1, -1).map(({ step }) => step),
)
</script>

<template>
  <div class="flex items-center gap-2">
    <UiSlider
      :model-value="playback.step"
      :label="t('replay.position')"
      :max="Math.max(1, playback.stepCount)"
      @update:model-value="playback.seek"
    >
      <ReplayTicks :steps="ticks" :step-count="playback.stepCount" />
    </UiSlider>
    <UiMenu side="top">
      <template #trigger>
        <UiButton
          variant="ghost"
          class="w-32 shrink-0 justify-between gap-1! px-2! xl:w-44"
          :title="t('replay.markers')"
          data-markers
        >
          <span class="min-w-0 text-left leading-tight">
            <span class="block truncate text-ink">{{ current?.label }}</span>
            <span class="block text-2xs font-normal">{{ [playback.step, playback.stepCount].join(' / ') }}</span>
          </span>
          <ChevronUp class="size-4 shrink-0" aria-hidden="true" />
        </UiButton>
      </template>
      <UiMenuItem v-for="{ step, label } in markers" :key="step" @selected="playback.seek(step)">{{
        label
      }}</UiMenuItem>
    </UiMenu>
  </div>
</template>
