<script setup lang="ts">
import { ArrowBigDown } from '@lucide/vue'
import { useIntervalFn } from '@vueuse/core'
import { shallowRef } from 'vue'
import { keepIfEqual } from '@/platform/keep-if-equal'

/** Rings what the selector finds. Of a list of selectors, the first that finds anything counts. */
const { selector } = defineProps<{ selector: string }>()
const FOLLOW_MS = 120
/** Nearer the top than this, the arrow points up from below. */
const HEADROOM_PX = 130
const box = shallowRef<{ x: number; y: number; width: number; height: number }>()

// Cards slide and scenes change under it, and no one event tells of all that.
useIntervalFn(() => {
  const found = selector.split(', ').map((one) => document.querySelector(one))
  const { x = 0, y = 0, width = 0, height = 0 } = found.find(Boolean)?.getBoundingClientRect() ?? {}
  box.value = keepIfEqual(box.value, width > 0 ? { x, y, width, height } : undefined)
}, FOLLOW_MS)
</script>

<template>
  <Teleport to="body">
    <div
      v-if="box"
      aria-hidden="true"
      data-coach-pointer
      class="pointer-events-none fixed top-0 left-0 z-30"
      :style="{ translate: `${box.x}px ${box.y}px`, width: `${box.width}px`, height: `${box.height}px` }"
    >
      <div
        class="absolute -inset-1 animate-pulse rounded-card border-3 border-ink shadow-[0_0_1rem_var(--color-accent)]"
      />
      <div
        class="absolute left-1/2 -translate-x-1/2"
        :class="box.y < HEADROOM_PX ? 'top-full rotate-180' : 'bottom-full'"
      >
        <ArrowBigDown class="size-7 animate-bounce fill-accent text-sunken roomy:size-10" />
      </div>
    </div>
  </Teleport>
</template>
