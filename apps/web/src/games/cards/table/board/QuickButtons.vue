<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed, type CSSProperties } from 'vue'
import { pickActions } from '../actions/action'
import { useCardActions } from '../actions/use-card-actions'
import { useTaps } from '../gestures/use-taps'
import { CARD_RATIO } from '../layout/geometry'
import { centerOf } from '../layout/rect'
import type { Sprite } from '../layout/sprites'
import { useCardsText } from '../locales/cards'
import { useBoard } from '../state/use-board'
import { useTable } from '../state/use-table'
import { cardNameOf } from './describe-place'

/** A button overlaps its card, so a hold or a drag that starts on it is the card's. */
defineEmits<{ pressed: [sprite: Sprite, event: PointerEvent] }>()
const { t } = useCardsText()
const { table, nearSeat, ownSide, isOwn } = useTable()
const { sprites, size, geometry, areaOf, toViewport } = useBoard()
const { groupsFor } = useCardActions()
const { openMenu } = useTaps()

/** Attacking and blocking are one tap on the card that does it. */
const buttons = computed(() => {
  const { turn, attack } = table.value
  const isDefending = attack && attack.seat !== nearSeat.value && !attack.isAnswered && attack.targetId === null
  const isAttacking = turn?.seat === nearSeat.value && turn.phase === 'attack' && (attack?.isAnswered ?? true)
  if (!isDefending && !isAttacking) return []
  const ready = sprites.value.filter(
    (sprite) => isOwn(sprite) && sprite.zone === 'frontLine' && !sprite.isBuried && !sprite.card?.isTapped,
  )
  return ready.flatMap((sprite) =>
    pickActions(groupsFor([sprite]).flat(), ['attack', 'block']).map((action) => ({ sprite, action })),
  )
})

const BUTTON_RADIUS = 22
/** At the card's top right corner, clear of its marks and within the board. */
function besideCard({ x, y }: Sprite): CSSProperties {
  const { cardWidth } = geometry.value
  const left = Math.min(x + cardWidth / 2 + BUTTON_RADIUS / 3, size.value.width - BUTTON_RADIUS)
  return { left: `${left}px`, top: `${y - cardWidth / CARD_RATIO / 2 + BUTTON_RADIUS * 0.6}px` }
}

const deck = computed(() =>
  ownSide.value && geometry.value.near.deck.width > 80 ? areaOf(nearSeat.value, 'deck') : undefined,
)
</script>

<template>
  <button
    v-for="{ sprite, action } in buttons"
    :key="sprite.key"
    type="button"
    :aria-label="`${action.label}: ${cardNameOf(sprite)}`"
    :title="action.label"
    data-quick-action
    class="absolute z-258 grid size-11 -translate-1/2 animate-fade-in place-items-center"
    :style="besideCard(sprite)"
    @pointerdown="$emit('pressed', sprite, $event)"
    @click="action.run"
  >
    <component
      :is="action.icon"
      class="size-8 rounded-full bg-accent p-1.5 text-on-accent shadow-lifted"
      aria-hidden="true"
    />
  </button>
  <button
    v-if="deck"
    type="button"
    :aria-label="t('menus.deck')"
    :title="t('menus.deck')"
    class="absolute z-250 grid size-11 -translate-x-full place-items-center"
    :style="{ left: `${deck.rect.x + deck.rect.width + 8}px`, top: `${deck.rect.y - 8}px` }"
    @click="openMenu(deck, toViewport(centerOf(deck.rect)))"
  >
    <Ellipsis class="size-7 rounded-full border border-line-strong bg-raised p-1 shadow-card" aria-hidden="true" />
  </button>
</template>
