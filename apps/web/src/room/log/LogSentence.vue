<script setup lang="ts">
import { seatColor } from '@/components/seat-color'
import type { LogLine } from './log-line'

defineProps<{ line: LogLine }>()
/** The slot may draw a value, such as a card's name, its own way. Otherwise it is plain text. */
defineSlots<{ value?(props: { kind: string; text: string }): unknown }>()
</script>

<template>
  <p class="wrap-anywhere">
    <template v-for="({ text, name }, index) in line.parts" :key="index">
      <bdi
        v-if="name === 'name'"
        class="font-semibold text-(--tint)"
        :style="{ '--tint': line.seat === undefined ? 'currentColor' : seatColor(line.seat) }"
        >{{ text }}</bdi
      >
      <slot v-else-if="name" name="value" :kind="name" :text="text"
        ><bdi>{{ text }}</bdi></slot
      >
      <template v-else>{{ text }}</template>
    </template>
  </p>
</template>
