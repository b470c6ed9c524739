<script setup lang="ts">
import { Crosshair, Eye } from '@lucide/vue'
import { computed } from 'vue'
import CardBack from '../CardBack.vue'
import CardFace from '../CardFace.vue'
import { upFace } from '../layout/places'
import { hasBadges, type Sprite } from '../layout/sprites'
import CardBadges from './CardBadges.vue'
import { describePlace } from './describe-place'

export type CardEmphasis = 'selected' | 'target' | 'recent' | 'marked' | 'dimmed'

const { sprite } = defineProps<{
  sprite: Sprite
  zoneName: string
  emphasis?: CardEmphasis
  isTabStop: boolean
  /** In the hand at the bottom of the screen, where a card lifts. */
  isHeld: boolean
  isDragged: boolean
  shouldGlide: boolean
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
</script>

<template>
  <button
    type="button"
    :data-key="sprite.key"
    :data-card="face?.cardNumber ?? ''"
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
    :style="{
      zIndex: sprite.layer + (isDragged ? DRAGGED_LAYER : 0),
      translate: `${sprite.x}px ${sprite.y}px`,
      scale: sprite.scale,
    }"
    @pointerdown="$emit('press', sprite, $event)"
    @pointerenter="$emit('enter', sprite, $event)"
    @pointerleave="$emit('leave')"
    @focus="$emit('focus', sprite)"
    @click="$emit('click', sprite, $event)"
    @dblclick="$emit('doubleClick', sprite)"
    @contextmenu="$emit('menu', sprite, $event)"
  >
    <span
      class="card"
      :class="[emphasis, { held: isHeld }]"
      :style="sprite.angle ? `rotate: ${sprite.angle}deg` : ''"
      aria-hidden="true"
    >
      <CardFace v-if="face" :card="face" />
      <CardBack v-else />
      <Crosshair
        v-if="emphasis === 'marked'"
        class="absolute top-1 left-1 size-5 rounded-full bg-warning p-0.5 text-on-accent"
      />
      <Eye
        v-else-if="!face && sprite.card?.cardNumber"
        class="absolute top-1 left-1 size-5 rounded-full bg-sunken p-0.5"
      />
    </span>
    <CardBadges
      v-if="sprite.card && hasBadges(sprite)"
      :card="sprite.card"
      :beneath-count="sprite.beneathCount"
      :is-over-limit="sprite.isOverLimit"
    />
  </button>
</template>

<style scoped src="./table-card.css" />
