<script setup lang="ts">
/** The gradients with which `PaintedShapes` of the same `name` shades its solids and fades its glows. */
defineProps<{ name: string; palette: Record<string, string> }>()
</script>

<template>
  <defs>
    <template v-for="(color, paint) in palette" :key="paint">
      <radialGradient :id="`${name}-solid-${paint}`" cx="0.66" cy="0.3" r="0.8">
        <stop :stop-color="`color-mix(in srgb, ${color} 78%, white)`" />
        <stop offset="0.45" :stop-color="color" />
        <stop offset="0.72" :stop-color="color" />
        <stop offset="0.73" :stop-color="`color-mix(in srgb, ${color} 74%, var(--color-shade))`" />
      </radialGradient>
      <radialGradient :id="`${name}-glow-${paint}`">
        <stop :stop-color="color" />
        <stop offset="0.4" :stop-color="color" stop-opacity="0.4" />
        <stop offset="1" :stop-color="color" stop-opacity="0" />
      </radialGradient>
    </template>
  </defs>
</template>
