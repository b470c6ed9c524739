<script setup lang="ts">
import { computed } from 'vue'
import { useCardActionsText } from '@/locales/card-actions'
import type { DropTarget } from '../layout/drop-target'
import { rectStyle } from '../layout/rect'

const { target } = defineProps<{ target: DropTarget }>()
const { t } = useCardActionsText()
const caption = computed(() =>
  target.kind === 'attack' ? t(target.target ? 'attackThis' : 'labels.attack') : undefined,
)
</script>

<template>
  <div
    data-drop-hint
    class="pointer-events-none absolute z-280 grid place-items-center rounded-xl border-2 border-accent"
    :class="target.kind === 'attack' && !target.target ? 'bg-accent' : 'bg-accent/20'"
    :style="rectStyle(target.rect)"
  >
    <span v-if="caption" class="rounded-full bg-accent px-2 text-center text-sm font-bold text-on-accent">{{
      caption
    }}</span>
  </div>
</template>
