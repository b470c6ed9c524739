<script setup lang="ts">
import { classOf, jobName, type Profile } from '@playuniare/core/dungeon'
import { computed, ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiSegmented from '@/components/UiSegmented.vue'
import { formatAgo } from '@/platform/locales/format'
import { locale } from '@/platform/locales/i18n'
import { describePlace } from '../describe-place'
import { useDungeonText } from '../locales/dungeon'
import { useVillageText } from '../locales/village'
import { CLASS_COLORS } from '../looks'
import type { Described } from '../rooms/describe-option'
import ThingTile from '../rooms/ThingTile.vue'
import RuleList from '../RuleList.vue'

const { profile } = defineProps<{ profile: Profile }>()
defineEmits<{ 'daily-chosen': [] }>()
const { t } = useVillageText()
const dungeon = useDungeonText()
const PAGES = ['rules', 'history', 'daily'] as const
const page = ref<(typeof PAGES)[number]>('rules')
const records = computed(() => profile.history.filter(({ day }) => page.value === 'history' || day === profile.today))

function describeRun({
  classId,
  job,
  outcome,
  mode,
  act,
  floor,
  ascension,
  souls,
  endedAt,
}: Profile['history'][number]): Described {
  const facts = [
    dungeon.t(`setup.modes.${mode}`),
    ...(ascension > 0 ? [dungeon.t('ascension', { level: ascension })] : []),
    describePlace({ act, floor }),
    dungeon.t('souls', { count: souls }),
    formatAgo(endedAt),
  ]
  const { icon, name } = classOf(classId)
  return {
    icon,
    tint: CLASS_COLORS[classId],
    name: job ? jobName(job, locale.value) : name[locale.value],
    tag: t(`board.outcomes.${outcome}`),
    lines: [facts.join(' · ')],
  }
}
</script>

<template>
  <div class="grid min-h-80 content-start gap-3 text-sm">
    <UiSegmented
      v-model="page"
      :label="t('services.guide')"
      :options="PAGES.map((value) => ({ value, label: t(`board.${value}`) }))"
    />
    <RuleList v-if="page === 'rules'" />
    <template v-else>
      <template v-if="page === 'daily'">
        <h3 class="text-lg font-bold">{{ t('board.today', { day: profile.today }) }}</h3>
        <p class="text-ink-muted">{{ dungeon.t('setup.hints.daily') }}</p>
        <UiButton variant="primary" @click="$emit('daily-chosen')">{{ t('board.playDaily') }}</UiButton>
      </template>
      <p v-else class="text-ink-muted">
        {{
          profile.runCount > 0 ? t('board.tally', { runs: profile.runCount, wins: profile.winCount }) : t('board.empty')
        }}
      </p>
      <ThingTile v-for="record in records" :key="record.endedAt" :thing="describeRun(record)" />
    </template>
  </div>
</template>
