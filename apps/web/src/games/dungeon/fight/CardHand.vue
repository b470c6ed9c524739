<script setup lang="ts">
import { type Card, checkCard } from '@playuniare/core/dungeon'
import { useElementSize } from '@vueuse/core'
import { computed, type CSSProperties, ref, useTemplateRef } from 'vue'
import CardNotes from '../cards/CardNotes.vue'
import CardTile from '../cards/CardTile.vue'
import DungeonCard from '../cards/DungeonCard.vue'
import { useDungeonText } from '../locales/dungeon'
import { useRun } from '../use-run'
import AimArrow from './AimArrow.vue'
import HeldCardText from './HeldCardText.vue'
import { layOutHand } from './hand-layout'
import { useCardDrag } from './use-card-drag'
import { useCardPlay } from './use-card-play'

const { seat } = defineProps<{ seat: number }>()
const { t } = useDungeonText()
const { run } = useRun()
const { hand, selected, aim, target, question, markedIds, pick } = useCardPlay()
const { drag, press } = useCardDrag()
const { width, height } = useElementSize(useTemplateRef('area'))
const hoveredId = ref<number>()
const layout = computed(() => layOutHand(hand.value.length, width.value, height.value))
const isMarked = ({ instanceId }: Card): boolean => markedIds.value.includes(instanceId)
const lifted = computed(() => selected.value ?? hand.value.find(({ instanceId }) => instanceId === hoveredId.value))
/** While cards are marked nothing is lifted, so the last one to be marked is the one to read. */
const read = computed(() => lifted.value ?? hand.value.find(({ instanceId }) => instanceId === markedIds.value.at(-1)))

function isDimmed({ instanceId }: Card): boolean {
  if (question.value?.from === 'hand') return !question.value.cards.some((card) => card.instanceId === instanceId)
  return checkCard(run.value, seat, instanceId) !== undefined && !question.value
}

function styleOf(card: Card, index: number): CSSProperties {
  const isLifted = card === lifted.value
  const { x, y, degrees, scale } = layout.value.placeOf(index, isLifted)
  const held = isLifted && !aim.value ? drag.value : undefined
  const [dx, dy] = held ? [held.to.x - held.from.x, held.to.y - held.from.y] : [0, 0]
  const raised = isMarked(card) && layout.value.isFan ? 28 : 0
  return {
    width: `${layout.value.cardWidth}px`,
    height: `${layout.value.cardHeight}px`,
    transform: `translate(${x + dx}px, ${y + dy - raised}px) rotate(${degrees}deg) scale(${scale})`,
    zIndex: isLifted ? 1 : undefined,
    transition: held && 'none',
  }
}
</script>

<template>
  <div ref="area" role="group" :aria-label="t('fight.hand')" class="relative" data-hand>
    <button
      v-for="(card, index) in height > 0 ? hand : []"
      :key="card.instanceId"
      type="button"
      :data-card="card.cardId"
      :data-instance="card.instanceId"
      :data-meaning="`card ${card.instanceId}`"
      :aria-pressed="card === selected || isMarked(card)"
      :aria-keyshortcuts="String((index + 1) % 10)"
      class="absolute top-0 left-0 origin-bottom cursor-grab touch-none rounded-lg transition-transform duration-150 aria-pressed:shadow-glow"
      :style="styleOf(card, index)"
      @pointerdown="press(card, $event)"
      @pointerenter="hoveredId = $event.pointerType === 'mouse' ? card.instanceId : undefined"
      @pointerleave="hoveredId = undefined"
      @click.stop="pick(card)"
      @contextmenu.prevent
    >
      <component
        :is="layout.isFan ? DungeonCard : CardTile"
        :card="card"
        :holder="{ view: run, seat, target: card === selected ? target : undefined }"
        class="animate-rise-in"
        :class="{ 'brightness-75 grayscale-75': isDimmed(card) }"
      />
    </button>
    <Teleport defer to="[data-card-text]">
      <HeldCardText v-if="read && !layout.isFan" :card="read" :holder="{ view: run, seat, target }" />
    </Teleport>
    <Teleport defer to="[data-card-notes]">
      <CardNotes v-if="read" :card="read" />
    </Teleport>
    <AimArrow v-if="drag && aim" v-bind="drag" :is-on-target="target !== undefined" />
  </div>
</template>
