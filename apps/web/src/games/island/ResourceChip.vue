<script setup lang="ts">
import type { Resource } from '@playuniare/core/island'
import { useIslandText } from './locales/island'
import { RESOURCE_LOOKS } from './looks'

defineProps<{ resource: Resource | 'any' }>()
const { t } = useIslandText()
</script>

<template>
  <span
    role="img"
    :aria-label="t(`resources.${resource}`)"
    :title="t(`resources.${resource}`)"
    class="inline-grid h-[1.35em] w-[1.05em] shrink-0 place-items-center rounded-[0.16em] bg-[linear-gradient(160deg,var(--light)_-30%,var(--dark))] align-middle shadow-card ring-1 ring-white/30 ring-inset"
    :style="{
      '--light': RESOURCE_LOOKS[resource].light,
      '--dark': RESOURCE_LOOKS[resource].dark,
    }"
  >
    <component :is="RESOURCE_LOOKS[resource].icon" class="size-[0.8em] text-white" aria-hidden="true" />
  </span>
</template>
