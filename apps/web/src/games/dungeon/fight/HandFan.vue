<script setup lang="ts">
import { type Card, checkCard } from '@playuniare/core/dungeon'
import { useElementSize } from '@vueuse/core'
import { computed, type CSSProperties, ref, useTemplateRef } from 'vue'
import CardNotes from '../cards/CardNotes.vue'
import DungeonCard from '../cards/DungeonCard.vue'
import { useDungeonText } from '../locales/dungeon'
import { useRun } from '../use-run'
import AimArrow from './AimArrow.vue'
import { useCardDrag } from './use-card-drag'
import { useCardPlay } from './use-card-play'

defineProps<{ seat: number }>()
const { t } = useDungeonText()
const { run } = useRun()
const { hand, selected, isAiming, target, discardIds, pick } = useCardPlay()
const { drag, press } = useCardDrag()
const { width, height } = useElementSize(useTemplateRef('fan'))
const hoveredId = ref<number>()
const LIFTED_SCALE = 1.3
/** On a low screen cards keep this width and sink below the edge, so that their names can still be read. */
const LEAST_WIDTH_PX = 100
const CARD_ASPECT = 7 / 5
const EDGE_PX = 18
const fittingWidth = computed(() => height.value * 0.64)
const cardWidth = computed(() => Math.max(LEAST_WIDTH_PX, fittingWidth.value))
const lifted = computed(() => selected.value ?? hand.value.find(({ instanceId }) => instanceId === hoveredId.value))

function placeOf(card: Card, index: number): CSSProperties {
  const count = hand.value.length
  const room = width.value - cardWidth.value - 2 * EDGE_PX
  const offset = index - (count - 1) / 2
  const step = Math.min(cardWidth.value * 0.94, room / Math.max(1, count - 1))
  const x = offset * step
  const size = { width: `${cardWidth.value}px`, marginLeft: `${-cardWidth.value / 2}px` }
  if (card !== lifted.value) {
    const bend = offset / Math.max(2, count / 2)
    const sunk = (cardWidth.value - fittingWidth.value) * CARD_ASPECT
    const y = sunk + bend ** 2 * height.value * 0.06 - (discardIds.value.includes(card.instanceId) ? 32 : 0)
    // Those after the selected card make way, or it would hide them from the next tap.
    const before = selected.value ? hand.value.indexOf(selected.value) : count
    const way = index > before ? ((cardWidth.value - step) * (count - index)) / (count - before - 1) : 0
    return { ...size, transform: `translate(${x + way}px, ${y}px) rotate(${bend * 5}deg)` }
  }
  const limit = (width.value - cardWidth.value * LIFTED_SCALE) / 2 - EDGE_PX / 2
  const held = drag.value && !isAiming.value ? drag.value : undefined
  const [dx, dy] = held ? [held.to.x - held.from.x, held.to.y - held.from.y] : [0, 0]
  const transform = `translate(${Math.max(-limit, Math.min(limit, x)) + dx}px, ${dy}px) scale(${LIFTED_SCALE})`
  return { ...size, transform, zIndex: 1, transition: held && 'none' }
}
</script>

<template>
  <div ref="fan" role="group" :aria-label="t('fight.hand')" class="relative" data-hand>
    <button
      v-for="(card, index) in height > 0 ? hand : []"
      :key="card.instanceId"
      type="button"
      :data-card="card.cardId"
      :data-meaning="`card ${card.instanceId}`"
      :aria-pressed="card === selected || discardIds.includes(card.instanceId)"
      :aria-keyshortcuts="String((index + 1) % 10)"
      class="absolute bottom-[7%] left-1/2 origin-bottom cursor-grab touch-none rounded-xl transition-transform duration-150 aria-pressed:shadow-glow"
      :style="placeOf(card, index)"
      @pointerdown="press(card, $event)"
      @pointerenter="hoveredId = $event.pointerType === 'mouse' ? card.instanceId : undefined"
      @pointerleave="hoveredId = undefined"
      @click.stop="pick(card)"
      @contextmenu.prevent
    >
      <DungeonCard
        :card="card"
        :holder="{ view: run, seat, target: card === selected ? target : undefined }"
        class="animate-rise-in"
        :class="{
          'brightness-75 grayscale-75':
            !discardIds.includes(card.instanceId) &&
            ['no-energy', 'unplayable', 'turn-ended', 'fallen'].includes(
              checkCard(run, seat, card.instanceId)?.reason ?? '',
            ),
        }"
      />
    </button>
    <Teleport defer to="[data-card-notes]">
      <CardNotes v-if="lifted" :card="lifted" />
    </Teleport>
    <AimArrow v-if="drag && isAiming" v-bind="drag" :is-on-target="target !== undefined" />
  </div>
</template>
