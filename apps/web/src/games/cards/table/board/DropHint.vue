<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { useCardMoves } from '../actions/use-card-moves'
import { announceMotion, type Drag } from '../gestures/use-drag'
import { useCardActionsText } from '../locales/card-actions'
import { useTable } from '../state/use-table'

// The target is read here and not by the parent, so that a new target does not redraw the whole board.
const { drag } = defineProps<{ drag: Drag }>()
const { t } = useCardActionsText()
const target = computed(() => drag.target.value)
const { nearSeat } = useTable()
const { isDefending } = useCardMoves()
const caption = computed(() => {
  if (target.value?.kind !== 'attack') return undefined
  if (isDefending({ seat: nearSeat.value })) return t('labels.block')
  return t(target.value.target ? 'attackThis' : 'labels.attack')
})
watch(useTemplateRef<HTMLElement>('hint'), announceMotion)
</script>

<template>
  <div
    v-if="target"
    ref="hint"
    data-drop-hint
    class="pointer-events-none absolute top-0 left-0 z-280 grid place-items-center rounded-xl border-2 border-accent will-change-transform contain-strict"
    :class="target.kind === 'attack' && !target.target ? 'bg-accent' : 'bg-accent/20'"
    :style="{
      width: `${target.rect.width}px`,
      height: `${target.rect.height}px`,
      transform: `translate(${target.rect.x}px, ${target.rect.y}px)`,
    }"
  >
    <span v-if="caption" class="rounded-full bg-accent px-2 text-center text-sm font-bold text-on-accent">{{
      caption
    }}</span>
  </div>
</template>
