<script setup lang="ts">
// `still/paint-pill.ts` paints the same, to the same measures.
import { type Pill, TONES } from './pills'
import { iconClassOf } from './table-icons'

defineProps<Pill>()
</script>

<template>
  <span
    class="pill"
    :class="[size, icon && [iconClassOf(icon, TONES[tone].ink), text ? 'with-icon' : 'icon-alone']]"
    :style="{ backgroundColor: `var(--color-${TONES[tone].fill})`, color: `var(--color-${TONES[tone].ink})` }"
  >
    <span v-if="name" class="mr-1 font-medium">{{ name }}</span>{{ text }}
  </span>
</template>

<style scoped>
.pill {
  display: block;
  padding: 0.0625rem 0.375rem;
  border-radius: 1rem;
  background-position: 0.375rem center;
  background-size: 0.75rem;
  background-repeat: no-repeat;
  box-shadow: var(--shadow-card);
  font-size: 0.75rem;
  font-weight: 700;
  line-height: 1rem;
  white-space: nowrap;
}
.with-icon {
  padding-left: 1.3125rem;
}
.icon-alone {
  width: 1.25rem;
  height: 1.25rem;
  background-position: center;
  background-size: 0.875rem;
}
.large {
  font-size: 0.9375rem;
  line-height: 1.25rem;
}
.note {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow: hidden;
  /* A border in place of padding, through which a third line would show. */
  padding-block: 0;
  border-block: 0.0625rem solid transparent;
  border-radius: 0.25rem;
  font-size: 0.6875rem;
  font-weight: 500;
  line-height: 0.875rem;
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
