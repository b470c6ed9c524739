<script setup lang="ts">
import { Timer } from '@lucide/vue'
import { useIntervalFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useRoomText } from './locales/room'
import { useRoomStore } from './store'

const { deadline } = defineProps<{ deadline: number }>()
const { t } = useRoomText()
const store = useRoomStore()
const now = ref(store.now())
useIntervalFn(() => (now.value = store.now()), 500)

const left = computed(() => Math.ceil((deadline - now.value) / 1000))
const text = computed(() => {
  const shown = Math.abs(left.value)
  return `${left.value < 0 ? '+' : ''}${Math.floor(shown / 60)}:${String(shown % 60).padStart(2, '0')}`
})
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
