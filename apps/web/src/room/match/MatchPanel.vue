<script setup lang="ts">
import type { Room } from '@playuniare/core/engine'
import { isUnderWay, type Match } from '@playuniare/core/protocol'
import { useMatchText } from '../locales/match'
import { useRoomStore } from '../store'
import { describeMatchResult, describeRules } from './describe-match'
import MatchLine from './MatchLine.vue'

/** In the lobby: a match that has begun, or that time or a ruling ended between its games. */
defineProps<{ room: Room; match: Match }>()
const { t } = useMatchText()
const store = useRoomStore()
</script>

<template>
  <section class="panel overflow-hidden text-center">
    <div v-if="match.result" class="p-5" role="status">
      <h2 class="text-2xl font-black tracking-tight wrap-anywhere">
        {{ describeMatchResult(match.result, store.nameOf) }}
      </h2>
      <p class="text-sm text-ink-muted">{{ t(`reasons.${match.result.reason}`) }}</p>
    </div>
    <div v-else class="p-4">
      <h2 class="text-lg font-bold">{{ describeRules(match) }}</h2>
      <p v-if="isUnderWay(match)" class="text-sm text-ink-muted">{{ t('underWay') }}</p>
      <p v-else-if="match.minutes !== null" class="text-sm text-ink-muted">{{ t('clockHint') }}</p>
    </div>
    <MatchLine :room="room" :match="match" class="h-9 text-sm" />
  </section>
</template>
