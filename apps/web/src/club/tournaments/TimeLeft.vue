<script setup lang="ts">
import { formatCountdown } from '@/platform/locales/format'
import { useMatchText } from '@/room/locales/match'
import { useTournament } from './store'

defineProps<{ deadline: number }>()
const { t } = useMatchText()
const tournament = useTournament()
</script>

<template>
  <span role="timer" class="whitespace-nowrap" :class="{ 'text-warning': deadline <= tournament.now }">
    {{ deadline > tournament.now ? formatCountdown(deadline - tournament.now) : t('timeUp') }}
  </span>
</template>
