<script setup lang="ts">
import { Crosshair, Eye } from '@lucide/vue'
import { bpChangeOf } from '@playuniare/core/cards'
import { computed } from 'vue'
import { backgroundClassOf } from '@/browser/background-class'
import { backPicture } from '@/components/decks/face/face-pictures'
import { pictureOf } from '../card-picture'
import { CARD_RATIO } from '../layout/geometry'
import { upFace } from '../layout/places'
import { hasBadges, type Sprite } from '../layout/sprites'
import CardBadges from './CardBadges.vue'
import { describePlace } from './describe-place'

export type CardEmphasis = 'selected' | 'target' | 'recent' | 'marked' | 'dimmed'

const { sprite, width, isDragged } = defineProps<{
  sprite: Sprite
  /** Of a card on a line. */
  width: number
  zoneName: string
  emphasis?: CardEmphasis
  isTabStop: boolean
  /** In the hand at the bottom of the screen, where a card lifts. */
  isHeld: boolean
  isDragged: boolean
  shouldGlide: boolean
  /** Shows no card for now. */
  isSpare: boolean
}>()
defineEmits<{
  press: [sprite: Sprite, event: PointerEvent]
  enter: [sprite: Sprite, event: PointerEvent]
  leave: []
  focus: [sprite: Sprite]
  click: [sprite: Sprite, event: MouseEvent]
  doubleClick: [sprite: Sprite]
  menu: [sprite: Sprite, event: MouseEvent]
}>()

const DRAGGED_LAYER = 300
const face = computed(() => upFace(sprite))
const back = backPicture()
const background = computed(() => (face.value ? pictureOf(face.value).value.background : backgroundClassOf(back.value)))
// As text, which Vue sets in one call and only when it has changed.
const placement = computed(() => {
  const { x, y, scale, layer } = sprite
  const zIndex = layer + (isDragged ? DRAGGED_LAYER : 0)
  const corner = `${x - width / 2}px ${y - width / CARD_RATIO / 2}px`
  return `z-index: ${zIndex}; width: ${width}px; translate: ${corner}; scale: ${scale === 1 ? 'none' : scale}`
})
</script>

<template>
  <button
    type="button"
    :hidden="isSpare"
    :data-key="isSpare ? undefined : sprite.key"
    :data-card="isSpare ? undefined : (face?.cardNumber ?? '')"
    :data-zone="sprite.zone"
    :data-seat="sprite.seat"
    :data-tapped="sprite.card?.isTapped || undefined"
    :data-dragged="isDragged || undefined"
    :aria-label="describePlace(sprite, zoneName)"
    :aria-pressed="emphasis === 'selected' || emphasis === 'marked'"
    :tabindex="isTabStop ? 0 : -1"
    :inert="sprite.isBuried"
    class="place"
    :class="{ glides: shouldGlide }"
    :style="placement"
    @pointerdown="$emit('press', sprite, $event)"
    @pointerenter="$emit('enter', sprite, $event)"
    @pointerleave="$emit('leave')"
    @focus="$emit('focus', sprite)"
    @click="$emit('click', sprite, $event)"
    @dblclick="$emit('doubleClick', sprite)"
    @contextmenu="$emit('menu', sprite, $event)"
  >
    <span
      class="card card-shape"
      :class="[background, emphasis, { held: isHeld }]"
      :style="sprite.angle ? `rotate: ${sprite.angle}deg` : ''"
      aria-hidden="true"
    >
      <Crosshair
        v-if="emphasis === 'marked'"
        class="absolute top-1 left-1 size-5 rounded-full bg-warning p-0.5 text-on-accent"
      />
      <Eye
        v-else-if="!face && !sprite.isBuried && sprite.card?.cardNumber"
        class="absolute top-1 left-1 size-5 rounded-full bg-sunken p-0.5"
      />
    </span>
    <CardBadges
      v-if="sprite.card && hasBadges(sprite)"
      :bp-change="bpChangeOf(sprite.card)"
      :counters="sprite.card.marks?.counters"
      :stays-resting="sprite.card.marks?.staysResting"
      :note="sprite.card.marks?.note"
      :beneath-count="sprite.beneathCount"
      :is-over-limit="sprite.isOverLimit"
    />
  </button>
</template>

<style scoped src="./table-card.css" />
