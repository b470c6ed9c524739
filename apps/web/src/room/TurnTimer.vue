<script setup lang="ts">
import { Timer } from '@lucide/vue'
import { useIntervalFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import { formatCountdown } from '@/platform/locales/format'
import { useRoomText } from './locales/room'
import { useRoomStore } from './store'

const { deadline } = defineProps<{ deadline: number }>()
const { t } = useRoomText()
const store = useRoomStore()
const now = ref(store.now())
useIntervalFn(() => (now.value = store.now()), 500)

const left = computed(() => Math.ceil((deadline - now.value) / 1000))
const text = computed(() => `${left.value < 0 ? '+' : ''}${formatCountdown(Math.abs(left.value) * 1000)}`)
</script>

<template>
  <span
    v-if="store.mode !== 'replay' && store.room?.status === 'playing'"
    role="timer"
    :aria-label="t('timeLeft')"
    class="flex items-center gap-0.5 tabular-nums"
    :class="{ 'text-danger': left <= 10 }"
  >
    <Timer class="size-3" aria-hidden="true" />{{ text }}
  </span>
</template>
