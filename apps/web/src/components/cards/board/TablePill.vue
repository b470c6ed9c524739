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
    <span v-if="name" class="mr-[4px] font-medium">{{ name }}</span>{{ text }}
  </span>
</template>

<style scoped>
.pill {
  display: block;
  padding: 1px 6px;
  border-radius: 16px;
  background-position: 6px center;
  background-size: 12px;
  background-repeat: no-repeat;
  box-shadow: var(--shadow-card);
  font-size: 12px;
  font-weight: 700;
  font-variant-numeric: normal;
  line-height: 16px;
  white-space: nowrap;
}
.with-icon {
  padding-left: 21px;
}
.icon-alone {
  width: 20px;
  height: 20px;
  background-position: center;
  background-size: 14px;
}
.large {
  font-size: 15px;
  line-height: 20px;
}
.note {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow: hidden;
  border-radius: 4px;
  font-size: 11px;
  font-weight: 500;
  line-height: 14px;
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
