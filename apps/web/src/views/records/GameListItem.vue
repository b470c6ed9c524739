<script setup lang="ts">
import { History, Play, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import { formatDateTime } from '@/platform/locales/format'
import { useRecordsText } from '@/replay/locales/records'
import ShareGameButton from '@/replay/ShareGameButton.vue'
import { useGames } from '@/room/game-screens'
import { useRoomText } from '@/room/locales/room'
import type { DescribedGame } from './game-groups'

const { row } = defineProps<{ row: DescribedGame }>()
defineEmits<{ 'removal-requested': [] }>()
const { t } = useRecordsText()
const games = useGames()
const roomText = useRoomText()

const TONES = {
  won: 'border-transparent bg-success/15 text-success',
  lost: 'border-transparent bg-hover text-ink',
  draw: 'border-transparent bg-raised text-ink-muted',
  ended: 'border-transparent bg-raised text-ink-muted',
  unfinished: 'border-dashed border-line-strong text-ink-muted',
}
const details = computed(() => [
  games.titleOf(row.game),
  formatDateTime(row.at),
  row.result && roomText.t(`result.reasons.${row.result.reason}`),
])
const phrases = computed(() => Object.values(row.values).flatMap((value) => value?.phrase ?? []))
</script>

<template>
  <li class="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3 sm:px-5">
    <span
      class="grid h-10 w-22 shrink-0 place-items-center rounded-control border text-sm font-bold"
      :class="TONES[row.outcome]"
      >{{ t(`outcome.${row.outcome}`) }}</span
    >
    <div class="min-w-40 flex-1">
      <p class="truncate font-semibold">{{ row.title }}</p>
      <p v-if="phrases.length > 0" class="text-sm">{{ phrases.join(' · ') }}</p>
      <p class="text-xs text-ink-muted">{{ details.filter(Boolean).join(' · ') }}</p>
    </div>
    <div class="flex items-center justify-end gap-2 max-sm:w-full">
      <UiIconButton
        v-if="row.kind === 'solo'"
        :icon="Trash2"
        :label="t('remove')"
        is-compact
        @click="$emit('removal-requested')"
      />
      <UiButton v-if="row.resumePath" size="sm" :icon="Play" :to="row.resumePath">{{ t('resume') }}</UiButton>
      <ShareGameButton
        v-if="row.shareable"
        :record="row.shareable"
        :description="`${row.title} · ${formatDateTime(row.at)}`"
      />
      <UiButton size="sm" :icon="History" :to="row.replayPath">{{ t('watch') }}</UiButton>
    </div>
  </li>
</template>
