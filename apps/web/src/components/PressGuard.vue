<script setup lang="ts">
import { useGuardedCircle, useKeyGuard } from './press-guard'

const circle = useGuardedCircle()
useKeyGuard()
</script>

<template>
  <!-- An unseen disc takes the press. It must neither move the focus nor count as a press outside an open dialog. -->
  <div
    v-if="circle"
    data-press-shield
    aria-hidden="true"
    class="pointer-events-auto fixed z-100 -translate-1/2 touch-manipulation rounded-full select-none"
    :style="{
      left: `${circle.x}px`,
      top: `${circle.y}px`,
      width: `${2 * circle.radius}px`,
      height: `${2 * circle.radius}px`,
    }"
    @pointerdown.stop
    @mousedown.stop.prevent
    @click.stop
    @contextmenu.prevent
  />
</template>
