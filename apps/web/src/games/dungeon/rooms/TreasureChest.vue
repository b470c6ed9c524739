<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { playSound } from '@/platform/sound'
import GameIcon from '../GameIcon.vue'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'

const SHAKE_MS = 600
const emit = defineEmits<{ opened: [] }>()
const { t } = useDungeonText()
const { isPending: isShaking, start } = useTimeoutFn(() => emit('opened'), SHAKE_MS, { immediate: false })

function shake(): void {
  if (isShaking.value) return
  playSound('dice')
  start()
}
</script>

<template>
  <button type="button" class="grid justify-items-center gap-3 rounded-panel p-4" @click="shake">
    <GameIcon
      :name="icons.treasure"
      tint="var(--color-accent)"
      class="size-[30cqh] drop-shadow-[0_0_2rem_--alpha(var(--color-accent)/40%)]"
      :class="{ shaking: isShaking }"
    />
    <span class="rounded-control bg-accent px-6 py-3 font-semibold text-on-accent">{{ t('room.open') }}</span>
  </button>
</template>

<style scoped>
@media (prefers-reduced-motion: no-preference) {
  .shaking {
    animation: shake 150ms infinite;
  }
}
@keyframes shake {
  25% {
    transform: rotate(-6deg);
  }
  75% {
    transform: rotate(6deg);
  }
}
</style>
