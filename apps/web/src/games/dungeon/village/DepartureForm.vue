<script setup lang="ts">
import { Play, Users } from '@lucide/vue'
import type { ClassId, Profile, RunOptions } from '@playuniare/core/dungeon'
import { ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useLaunch } from '@/games/use-launch'
import ClassChoice from '../ClassChoice.vue'
import { lastClassId } from '../last-class'
import { useVillageText } from '../locales/village'
import RunSettings from '../RunSettings.vue'

const { profile, wish } = defineProps<{ profile: Profile; wish: Partial<RunOptions> }>()
const { t } = useVillageText()
const { isBusy, quickStart, createRoomWith } = useLaunch('dungeon')
const isNew = profile.runCount === 0
const options = ref<RunOptions>({ mode: isNew ? 'tutorial' : 'full', ascension: profile.maxAscension, ...wish })

function choose(classId: ClassId): void {
  lastClassId.value = classId
}

function start(): void {
  const choice = { type: 'class-chosen', classId: lastClassId.value }
  void quickStart([choice], options.value)
}
</script>

<template>
  <div class="grid gap-4">
    <div
      v-if="profile.runningCode"
      class="flex flex-wrap items-center justify-between gap-2 rounded-card bg-raised p-3"
    >
      <p class="text-sm font-semibold">{{ t('run.running') }}</p>
      <UiButton variant="primary" :to="`/rooms/${profile.runningCode}`">{{ t('run.resume') }}</UiButton>
    </div>
    <ClassChoice :chosen="lastClassId" @class-chosen="choose" />
    <RunSettings
      :options="options"
      :max-ascension="profile.maxAscension"
      @options-changed="Object.assign(options, $event)"
    />
    <div
      class="grid grid-cols-2 gap-2 sticky -bottom-5 -mx-5 -mb-5 border-t border-line-strong bg-surface px-5 py-3 low:-bottom-2 low:-mb-2 low:py-2"
    >
      <UiButton
        size="lg"
        :icon="Users"
        class="px-1! max-sm:text-sm"
        :disabled="isBusy"
        @click="createRoomWith(options)"
        >{{ t('run.coOp') }}</UiButton
      >
      <UiButton
        size="lg"
        :variant="profile.runningCode ? 'secondary' : 'primary'"
        :icon="Play"
        class="px-1! max-sm:text-sm"
        :is-busy="isBusy"
        @click="start"
        >{{ t('run.start') }}</UiButton
      >
    </div>
  </div>
</template>
