<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const { text } = defineProps<{ text: string; label: string }>()
const code = computed(() => encode(text, { border: 3 }))
const path = computed(() =>
  code.value.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
)
</script>

<template>
  <svg
    :viewBox="`0 0 ${code.size} ${code.size}`"
    role="img"
    :aria-label="label"
    class="rounded-control bg-white"
    shape-rendering="crispEdges"
  >
    <path :d="path" class="fill-canvas" />
  </svg>
</template>
