<script setup lang="ts">
import GameIcon from '../GameIcon.vue'
import type { Described } from './describe-option'

/** A compact one is only its picture, its name and its slot. */
defineProps<{ thing: Described; isCompact?: boolean }>()
</script>

<template>
  <span
    class="flex size-full items-center rounded-card border border-line-strong bg-surface"
    :class="isCompact ? 'flex-col pt-1' : 'gap-3 px-2.5 py-1.5 text-left roomy:p-3'"
  >
    <GameIcon :name="thing.icon" :tint="thing.tint" :class="isCompact ? 'size-8' : 'size-9 roomy:size-12'" />
    <span class="grid min-w-0 flex-1 content-center">
      <span class="font-bold" :class="isCompact ? 'text-2xs/3 wrap-anywhere hyphens-auto' : 'text-sm roomy:text-base'"
        >{{ thing.name }} <span v-if="thing.tag && !isCompact" class="eyebrow ml-1">{{ thing.tag }}</span></span
      >
      <span class="text-xs text-ink-muted roomy:text-sm" :class="{ 'sr-only': isCompact }">{{
        thing.lines.join(' ')
      }}</span>
    </span>
    <slot />
  </span>
</template>
