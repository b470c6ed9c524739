<script setup lang="ts">
import GameIcon from '../GameIcon.vue'
import type { Described } from './describe-option'

/** On a phone, a compact one is only its picture and its slot. */
defineProps<{ thing: Described; isCompact?: boolean }>()
</script>

<template>
  <span
    class="flex size-full items-center gap-3 rounded-card border border-line-strong bg-surface p-2.5 text-left sm:p-3 short:p-2"
    :class="{ 'max-sm:flex-col max-sm:gap-0.5 short:gap-1': isCompact }"
  >
    <GameIcon :name="thing.icon" :tint="thing.tint" class="size-10 sm:size-14 short:size-8" />
    <span class="grid min-w-0 flex-1" :class="{ 'max-sm:sr-only short:sr-only': isCompact }">
      <span class="font-bold"
        >{{ thing.name }} <span v-if="thing.tag" class="eyebrow ml-1">{{ thing.tag }}</span></span
      >
      <span class="text-xs text-ink-muted sm:text-sm short:text-xs">{{ thing.lines.join(' ') }}</span>
    </span>
    <slot />
  </span>
</template>
