<script setup lang="ts">
import { classOf, jobName, partyOf } from '@playuniare/core/dungeon'
import UiButton from '@/components/UiButton.vue'
import { locale } from '@/platform/locales/i18n'
import { useGameView, useRoomStore } from '@/room/store'
import { describePlace } from './describe-place'
import GameIcon from './GameIcon.vue'
import { isRun } from './guards'
import { useDungeonText } from './locales/dungeon'
import { CLASS_COLORS } from './looks'

const { t } = useDungeonText()
const store = useRoomStore()
const latest = useGameView(isRun)
</script>

<template>
  <div class="grid gap-2 text-sm">
    <p class="text-center text-lg font-bold">{{ describePlace(latest) }}</p>
    <p v-for="{ unit, classId, job, souls } in partyOf(latest)" :key="unit" class="flex items-center gap-2 px-4">
      <GameIcon :name="classOf(classId).icon" :tint="CLASS_COLORS[classId]" class="size-7" />
      <span class="min-w-0 flex-1 truncate font-semibold"
        ><template v-if="partyOf(latest).length > 1"
          ><bdi>{{ store.nameOf(unit) }}</bdi> · </template
        >{{ job ? jobName(job, locale) : classOf(classId).name[locale] }}</span
      >
      {{ t('souls', { count: souls }) }}
    </p>
    <UiButton to="/village">{{ t('toVillage') }}</UiButton>
  </div>
</template>
