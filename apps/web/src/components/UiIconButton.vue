<script setup lang="ts">
import type { Component } from 'vue'

const { variant = 'ghost' } = defineProps<{
  icon: Component
  label: string
  variant?: 'primary' | 'secondary' | 'ghost'
  /** 36 px under a mouse; still 44 px under a finger. */
  isCompact?: boolean
}>()

const VARIANTS = {
  primary: 'bg-accent text-on-accent hover:bg-accent-strong',
  secondary: 'border border-line-strong bg-raised text-ink hover:bg-hover',
  ghost: 'text-ink-muted hover:bg-hover hover:text-ink',
}
</script>

<template>
  <button
    type="button"
    :aria-label="label"
    :title="label"
    class="relative inline-grid shrink-0 place-items-center rounded-control transition-transform duration-120 active:scale-95 disabled:pointer-events-none disabled:opacity-40"
    :class="[VARIANTS[variant], isCompact ? 'size-9 pointer-coarse:size-11' : 'size-11']"
  >
    <component :is="icon" class="size-5" aria-hidden="true" />
    <slot />
  </button>
</template>
