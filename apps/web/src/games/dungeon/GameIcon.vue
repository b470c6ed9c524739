<script setup lang="ts">
import pathsByName from 'virtual:dungeon-icons'
import { useId } from 'vue'

/** `name` comes from the content or from `icons.json`. With a `tint` it is lit from above, as an illustration. */
defineProps<{ name: string; tint?: string }>()
const id = useId()
</script>

<template>
  <svg viewBox="0 0 512 512" aria-hidden="true" class="shrink-0" :fill="tint ? `url(#${id})` : 'currentColor'">
    <linearGradient v-if="tint" :id="id" x2="0.3" y2="1">
      <stop :stop-color="`color-mix(in srgb, ${tint} 30%, white)`" />
      <stop offset="0.5" :stop-color="tint" />
      <stop offset="1" :stop-color="`color-mix(in srgb, ${tint} 60%, black)`" />
    </linearGradient>
    <path v-for="(path, index) in pathsByName[name]" :key="index" :d="path" />
  </svg>
</template>
