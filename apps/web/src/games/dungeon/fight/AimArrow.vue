<script setup lang="ts">
import type { Position } from '@vueuse/core'

defineProps<{ from: Position; to: Position; isOnTarget: boolean }>()
</script>

<template>
  <Teleport to="body">
    <svg
      data-arrow
      aria-hidden="true"
      class="pointer-events-none fixed inset-0 z-40 size-full"
      :class="isOnTarget ? 'text-accent' : 'text-ink-muted'"
    >
      <marker id="aim-head" viewBox="0 0 10 10" refX="6" refY="5" markerWidth="4" markerHeight="4" orient="auto">
        <path d="M0 0 10 5 0 10 2 5Z" fill="currentColor" />
      </marker>
      <path
        :d="`M${from.x} ${from.y}Q${from.x} ${to.y} ${to.x} ${to.y}`"
        fill="none"
        stroke="currentColor"
        stroke-width="9"
        stroke-linecap="round"
        stroke-dasharray="4 16"
        marker-end="url(#aim-head)"
      />
    </svg>
  </Teleport>
</template>
