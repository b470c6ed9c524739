<script setup lang="ts">
import type { Pill } from './pills'

defineProps<Pill>()

const TONES: Record<Pill['tone'], string> = {
  dark: 'bg-sunken text-ink',
  light: 'bg-ink text-sunken',
  accent: 'bg-accent text-on-accent',
  success: 'bg-success text-on-accent',
  warning: 'bg-warning text-on-accent',
}
const SIZES = {
  usual: 'flex items-center rounded-2xl py-px text-xs font-bold whitespace-nowrap',
  large: 'rounded-2xl text-[length:clamp(0.6875rem,var(--card-width)/6,0.9375rem)]/[1.35] font-bold whitespace-nowrap',
  // It has a border in place of padding, since a third line of text would show through padding.
  note: 'line-clamp-2 rounded-sm border-y border-transparent text-2xs font-medium wrap-anywhere',
}
</script>

<template>
  <span class="shadow-card" :class="[TONES[tone], SIZES[size ?? 'usual'], text ? 'px-1.5' : 'size-5 justify-center']">
    <component :is="icon" v-if="icon" :class="text ? 'mr-0.75 size-3' : 'size-3.5'" />
    <span v-if="name" class="mr-1 font-medium">{{ name }}</span>{{ text }}
  </span>
</template>
