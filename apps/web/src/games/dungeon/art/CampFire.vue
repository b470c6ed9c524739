<script setup lang="ts">
import { useId } from 'vue'
import PaintedShapes from './PaintedShapes.vue'
import PaintPots from './PaintPots.vue'
import { flat, glow, line, oval, placed, solid } from './shapes'

const name = useId()
const PALETTE = { wood: '#85532f', stone: '#7b7f92', fire: '#ff6a22', ember: '#ffc04a', white: '#fff6e0' }
const LOG = [solid('wood', 'M-40-6H40Q45 0 40 6H-40Q-45 0-40-6Z'), line('ember', 'M-14 0H12', 1.5, 0.7)]
const HEARTH = [
  glow('ember', oval(0, -30, 150, 130), 0.5),
  glow('fire', oval(0, 0, 130, 26), 0.7),
  ...placed(LOG, [0, -10, 1, 16], [0, -10, 1, -16]),
]
const FLAMES = [
  flat('fire', 'M0-8C-36-10-32-42-20-56L-15-42Q-18-76 6-98Q4-72 18-60L22-70C40-40 34-10 0-8Z'),
  flat('ember', 'M0-9C-22-12-20-32-10-42L-6-34Q-6-54 5-66Q6-46 16-36C22-20 16-10 0-9Z'),
  flat('white', 'M0-10Q-14-16 1-38Q14-16 0-10Z'),
  flat('ember', oval(-18, -88, 2) + oval(20, -96, 1.6) + oval(-4, -112, 1.4)),
]
const STONES = placed(
  [solid('stone', 'M-11 5L-9-4L2-7L11-2V5Z')],
  [-42, -2],
  [42, -2, -1],
  [-22, 4, -1],
  [22, 4],
  [0, 6],
)
</script>

<template>
  <svg viewBox="-65 -118 130 130" aria-hidden="true" class="overflow-visible">
    <PaintPots :name="name" :palette="PALETTE" />
    <PaintedShapes :name="name" :palette="PALETTE" :shapes="HEARTH" />
    <PaintedShapes :name="name" :palette="PALETTE" :shapes="FLAMES" class="flickering" />
    <PaintedShapes :name="name" :palette="PALETTE" :shapes="STONES" />
  </svg>
</template>

<style scoped>
.flickering {
  animation: flicker 420ms ease-in-out infinite alternate;
}
@keyframes flicker {
  to {
    transform: scale(0.94, 1.07) skewX(3deg);
  }
}
</style>
