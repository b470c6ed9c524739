<script setup lang="ts">
import { useId } from 'vue'
import PaintedShapes from './PaintedShapes.vue'
import PaintPots from './PaintPots.vue'
import { type SceneName, SCENES } from './scenes/scenes'

/** Covers its box, and is cut at the sides or at the top and bottom to do so. */
defineProps<{ scene: SceneName }>()
const name = useId()
</script>

<template>
  <svg viewBox="-400 0 800 400" preserveAspectRatio="xMidYMid slice" aria-hidden="true" :data-scene="scene">
    <PaintPots :name="name" :palette="SCENES[scene].palette" />
    <PaintedShapes :name="name" v-bind="SCENES[scene]" />
  </svg>
</template>
