<script setup lang="ts">
import type { ReadonlyOption } from '@playuniare/core/dungeon'
import GameIcon from '../GameIcon.vue'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'

defineProps<{ option: ReadonlyOption; gold: number }>()
const { t } = useDungeonText()
</script>

<template>
  <span v-if="option.isTaken" class="block text-sm font-bold">{{ t('room.sold') }}</span>
  <span
    v-else-if="option.price > 0"
    class="flex items-center justify-center gap-1 text-sm font-bold roomy:text-base"
    :class="option.price > gold ? 'text-ink-muted line-through decoration-1' : 'text-accent-strong'"
  >
    <GameIcon :name="icons.gold" class="size-4" />{{ option.price }}
  </span>
</template>
