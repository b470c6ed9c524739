<script setup lang="ts">
import { type ClassId, classOf, highestAscension, optionsSchema, type RunOptions } from '@playuniare/core/dungeon'
import { computed, onMounted } from 'vue'
import { locale } from '@/platform/locales/i18n'
import { useRoomOptions } from '@/room/lobby/use-room-options'
import { useRoomStore } from '@/room/store'
import ClassChoice from './ClassChoice.vue'
import { isRun } from './guards'
import { lastClassId } from './last-class'
import { useDungeonText } from './locales/dungeon'
import RunSettings from './RunSettings.vue'

const { t } = useDungeonText()
const store = useRoomStore()
const { options, canChange, change } = useRoomOptions<RunOptions>(optionsSchema)
const run = computed(() => (isRun(store.view) ? store.view : undefined))
const chosen = computed(() => run.value?.entrants[store.seat ?? -1]?.classId)

function choose(classId: ClassId): void {
  lastClassId.value = classId
  void store.send({ type: 'class-chosen', classId })
}

// Here rather than on sitting down, since a rematch clears the classes too.
onMounted(() => {
  const isOnItsWay = store.pending.some(({ command }) => command.type === 'class-chosen')
  if (store.isSeated && !chosen.value && !isOnItsWay) choose(lastClassId.value)
})
</script>

<template>
  <div v-if="run" class="grid gap-4">
    <ClassChoice v-if="store.isSeated" :chosen="chosen" @class-chosen="choose" />
    <ul :aria-label="t('party')" class="flex flex-wrap gap-2 text-sm">
      <template v-for="(entrant, seat) in run.entrants" :key="seat">
        <li v-if="entrant" class="rounded-full bg-raised px-3 py-1">
          <bdi class="font-semibold">{{ store.nameOf(seat) }}</bdi> · {{ classOf(entrant.classId).name[locale] }}
        </li>
      </template>
    </ul>
    <RunSettings
      :options="options"
      :max-ascension="highestAscension(run)"
      :disabled="!canChange"
      @options-changed="change"
    />
  </div>
</template>
