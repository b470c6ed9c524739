<script setup lang="ts">
import GameIcon from '../GameIcon.vue'
import type { Described } from './describe-option'

defineProps<{ thing: Described }>()
</script>

<template>
  <span
    class="flex size-full items-center gap-3 rounded-card border border-line-strong bg-surface p-2.5 text-left sm:p-3"
  >
    <GameIcon :name="thing.icon" :tint="thing.tint" class="size-10 sm:size-14" />
    <span class="grid min-w-0 flex-1">
      <span class="font-bold"
        >{{ thing.name }} <span v-if="thing.tag" class="eyebrow ml-1">{{ thing.tag }}</span></span
      >
      <span class="text-xs text-ink-muted sm:text-sm">{{ thing.lines.join(' ') }}</span>
    </span>
    <slot />
  </span>
</template>
