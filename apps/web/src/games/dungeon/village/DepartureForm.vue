<script setup lang="ts">
import { Play, Users } from '@lucide/vue'
import type { ClassId, Mode, Profile, RunOptions } from '@playuniare/core/dungeon'
import { ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useLaunch } from '@/games/use-launch'
import ClassChoice from '../ClassChoice.vue'
import { lastClassId } from '../last-class'
import { useVillageText } from '../locales/village'
import RunSettings from '../RunSettings.vue'

const { profile, mode } = defineProps<{ profile: Profile; mode: Mode }>()
const { t } = useVillageText()
const { isBusy, quickStart, createRoom } = useLaunch('dungeon')
const options = ref<RunOptions>({ mode, ascension: profile.maxAscension })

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
    <div class="grid grid-cols-2 gap-2 short:sticky short:-bottom-5 short:-my-2 short:bg-surface short:py-2">
      <UiButton size="lg" :icon="Users" class="px-1! max-sm:text-sm" :disabled="isBusy" @click="createRoom">{{
        t('run.coOp')
      }}</UiButton>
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
