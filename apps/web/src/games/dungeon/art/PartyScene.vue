<script setup lang="ts">
import type { Character } from './heroes/figures'
import type { PoseName } from './heroes/poses'
import HeroFigure from './HeroFigure.vue'
import SceneBackdrop from './SceneBackdrop.vue'
import type { SceneName } from './scenes/scenes'

/** The party stands in a scene, and looks at what is in the slot. */
defineProps<{ scene: SceneName; party: readonly Character[]; pose?: PoseName }>()
</script>

<template>
  <div class="relative overflow-clip [container-type:size]">
    <SceneBackdrop :scene="scene" class="absolute inset-0 size-full" />
    <div
      class="absolute inset-x-0 top-[calc(50%+min(42cqh,max(24cqh,24cqw)))] flex -translate-y-full items-end justify-center [--size:min(72cqh,98cqw/(var(--count)*0.62+1.7),19rem)]"
      :style="{ '--count': party.length }"
    >
      <div v-for="(character, index) in party" :key="index" class="relative -mx-[calc(var(--size)*0.19)] shrink-0">
        <div class="absolute inset-x-[22%] -bottom-[3%] h-[9%] rounded-[50%] bg-black/45" />
        <HeroFigure :character="character" :pose="pose" class="relative size-(--size)" />
      </div>
      <div v-if="$slots.default" class="relative ml-[calc(var(--size)*0.3)] size-[calc(var(--size)*0.95)] shrink-0">
        <slot />
      </div>
    </div>
  </div>
</template>
