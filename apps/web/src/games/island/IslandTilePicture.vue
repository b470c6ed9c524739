<script setup lang="ts">
import { TERRAIN_LOOKS } from './terrain-looks'

const HEXES = [
  ['fields', 0, 0],
  ['forest', -87, -150],
  ['mountains', 87, -150],
  ['pasture', -174, 0],
  ['hills', 174, 0],
  ['desert', -87, 150],
  ['forest', 87, 150],
] as const
</script>

<template>
  <svg
    viewBox="-310 -290 620 580"
    class="absolute inset-0 size-full bg-radial from-(--color-sea-light) to-(--color-sea-deep)"
  >
    <g v-for="([terrain, x, y], order) in HEXES" :key="order" :transform="`translate(${x} ${y})`">
      <path
        d="M0-100 87-50V50L0 100-87 50V-50Z"
        :fill="TERRAIN_LOOKS[terrain].dark"
        stroke="var(--color-sand)"
        stroke-width="14"
        stroke-linejoin="round"
      />
      <component :is="TERRAIN_LOOKS[terrain].icon" x="-50" y="-50" width="100" height="100" class="text-white/90" />
    </g>
  </svg>
</template>
