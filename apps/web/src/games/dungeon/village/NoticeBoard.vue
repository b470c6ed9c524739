<script setup lang="ts">
import type { Profile } from '@playuniare/core/dungeon'
import { ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiSegmented from '@/components/UiSegmented.vue'
import { useDungeonText } from '../locales/dungeon'
import { useVillageText } from '../locales/village'
import ThingTile from '../rooms/ThingTile.vue'
import RuleList from '../RuleList.vue'
import DailyBoard from './DailyBoard.vue'
import { describeRun } from './describe-run'

defineProps<{ profile: Profile }>()
defineEmits<{ 'daily-chosen': [] }>()
const { t } = useVillageText()
const dungeon = useDungeonText()
const PAGES = ['rules', 'history', 'daily'] as const
const page = ref<(typeof PAGES)[number]>('rules')
</script>

<template>
  <div class="grid min-h-80 grid-cols-1 content-start gap-3 text-sm">
    <UiSegmented
      v-model="page"
      :label="t('services.guide')"
      :options="PAGES.map((value) => ({ value, label: t(`board.${value}`) }))"
    />
    <RuleList v-if="page === 'rules'" />
    <template v-else-if="page === 'daily'">
      <p class="text-ink-muted">{{ dungeon.t('setup.hints.daily') }} {{ t('board.firstCounts') }}</p>
      <UiButton variant="primary" @click="$emit('daily-chosen')">{{ t('board.playDaily') }}</UiButton>
      <DailyBoard :today="profile.today" />
    </template>
    <template v-else>
      <p v-if="profile.history.length === 0" class="text-ink-muted">{{ t('board.empty') }}</p>
      <p v-else class="text-ink-muted">
        {{ t('board.tally', { runs: profile.runCount, wins: profile.winCount }) }}
      </p>
      <ThingTile
        v-for="record in profile.history"
        :key="record.endedAt"
        :thing="describeRun(record)"
        class="select-text"
      />
    </template>
  </div>
</template>
