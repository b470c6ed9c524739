<script setup lang="ts">
import { leaderboardSchema } from '@playuniare/core/dungeon'
import LoadedPart from '@/components/LoadedPart.vue'
import { useLoading } from '@/components/use-loading'
import { shownName } from '@/platform/locales/names'
import { usePlayerStore } from '@/player/store'
import HeroFigure from '../art/HeroFigure.vue'
import { useVillageText } from '../locales/village'
import { titleOfHero } from '../rooms/describe-option'
import { describeEnd } from './describe-run'

const { day } = defineProps<{ day: string }>()
const { t } = useVillageText()
const player = usePlayerStore()
const loading = useLoading(() => player.call(`/api/dungeon/leaderboard?day=${day}`, leaderboardSchema))
</script>

<template>
  <LoadedPart v-slot="{ answer: board }" :loading="loading">
    <p v-if="board.results.length === 0" class="py-6 text-center text-ink-muted">{{ t('board.nobody') }}</p>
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
  </LoadedPart>
</template>
