<script setup lang="ts">
import pathsByName from 'virtual:dungeon-icons'
import { useId } from 'vue'

/**
 * `name` comes from the content or from `icons.json`. With a `tint` it is lit from above, as an illustration. With an
 * outline it can stand in a scene beside the heroes.
 */
defineProps<{ name: string; tint?: string; isOutlined?: boolean }>()
const id = useId()
</script>

<template>
  <svg
    viewBox="0 0 512 512"
    aria-hidden="true"
    class="shrink-0"
    :class="{
      'overflow-visible stroke-(--color-outline) stroke-30 [paint-order:stroke] [stroke-linejoin:round]': isOutlined,
    }"
    :fill="tint ? `url(#${id})` : 'currentColor'"
  >
    <linearGradient v-if="tint" :id="id" x2="0.3" y2="1">
      <stop :stop-color="`color-mix(in srgb, ${tint} 30%, white)`" />
      <stop offset="0.5" :stop-color="tint" />
      <stop offset="1" :stop-color="`color-mix(in srgb, ${tint} 60%, black)`" />
    </linearGradient>
    <path v-for="(path, index) in pathsByName[name]" :key="index" :d="path" />
  </svg>
</template>
