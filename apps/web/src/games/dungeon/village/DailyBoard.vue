<script setup lang="ts">
import { ChevronLeft, ChevronRight, WifiOff } from '@lucide/vue'
import { dayOf, leaderboardSchema } from '@playuniare/core/dungeon'
import { useAsyncState } from '@vueuse/core'
import { ref, watch } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import { describeFailure, useCommonText } from '@/platform/locales/common'
import { shownName } from '@/platform/locales/names'
import { usePlayerStore } from '@/player/store'
import HeroFigure from '../art/HeroFigure.vue'
import { useVillageText } from '../locales/village'
import { titleOfHero } from '../rooms/describe-option'
import { describeEnd } from './describe-run'

const { today } = defineProps<{ today: string }>()
const { t } = useVillageText()
const common = useCommonText()
const player = usePlayerStore()
const DAY_MS = 86_400_000
const day = ref(today)
const {
  state: board,
  error,
  execute: load,
} = useAsyncState(() => player.call(`/api/dungeon/leaderboard?day=${day.value}`, leaderboardSchema), undefined, {
  // The notice says what failed, and offers another try.
  onError: () => undefined,
})
watch(day, () => load())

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
  <UiNotice v-if="error" :icon="WifiOff" :title="t('board.failed')" :hint="describeFailure(error)">
    <UiButton @click="load()">{{ common.t('retry') }}</UiButton>
  </UiNotice>
  <UiNotice v-else-if="!board" :title="t('board.loading')" />
  <p v-else-if="board.results.length === 0" class="py-6 text-center text-ink-muted">{{ t('board.nobody') }}</p>
  <template v-else>
    <ol :aria-label="t('board.ranking')" class="grid grid-cols-1 gap-1">
      <li
        v-for="(result, index) in board.results"
        :key="index"
        :aria-current="result.isOwn"
        class="flex items-center gap-3 rounded-control border bg-sunken px-3 py-1.5"
        :class="result.isOwn ? 'border-accent' : 'border-transparent'"
      >
        <b class="w-6 shrink-0 text-center text-lg" :class="{ 'text-accent': result.rank <= 3 }">{{ result.rank }}</b>
        <HeroFigure :character="result" is-portrait class="size-9" />
        <span class="min-w-0 flex-1">
          <bdi class="block truncate font-bold">{{ shownName(result.name) }}</bdi>
          <span class="text-xs text-ink-muted">{{ [titleOfHero(result), ...describeEnd(result)].join(' · ') }}</span>
        </span>
        <b class="text-lg">{{ result.score }}</b>
      </li>
    </ol>
    <p class="text-center text-xs text-ink-muted">{{ t('board.players', { count: board.playerCount }) }}</p>
  </template>
</template>
