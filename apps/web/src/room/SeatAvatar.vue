<script setup lang="ts">
import { computed } from 'vue'
import { seatColor } from '@/components/seat-color'

const { name } = defineProps<{ seat: number; name: string }>()
const initial = computed(() => [...name][0]?.toUpperCase())
</script>

<template>
  <span
    class="relative grid size-[2em] shrink-0 place-items-center rounded-full leading-none font-extrabold text-canvas bg-(--tint)"
    :style="{ '--tint': seatColor(seat) }"
    aria-hidden="true"
  >
    {{ initial }}
    <slot />
  </span>
</template>
