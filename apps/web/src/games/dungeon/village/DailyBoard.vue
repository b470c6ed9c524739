<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { dayOf } from '@playuniare/core/dungeon'
import { ref } from 'vue'
import UiIconButton from '@/components/UiIconButton.vue'
import { useVillageText } from '../locales/village'
import DailyRanking from './DailyRanking.vue'

const { today } = defineProps<{ today: string }>()
const { t } = useVillageText()
const DAY_MS = 86_400_000
const day = ref(today)

function turnPage(days: number): void {
  day.value = dayOf(Date.parse(day.value) + days * DAY_MS)
}
</script>

<template>
  <div class="flex items-center justify-between">
    <UiIconButton :icon="ChevronLeft" :label="t('board.dayBefore')" @click="turnPage(-1)" />
    <h3 class="text-base font-bold">{{ t('board.today', { day }) }}</h3>
    <UiIconButton :icon="ChevronRight" :label="t('board.dayAfter')" :disabled="day === today" @click="turnPage(1)" />
  </div>
  <DailyRanking :key="day" :day="day" />
</template>
