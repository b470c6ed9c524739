<script setup lang="ts">
import { Crosshair, Eye } from '@lucide/vue'
import { computed } from 'vue'
import CardBack from '../CardBack.vue'
import CardFace from '../CardFace.vue'
import { upFace } from '../layout/places'
import type { Sprite } from '../layout/sprites'
import CardBadges from './CardBadges.vue'
import { describePlace } from './describe-place'

export type CardEmphasis = 'selected' | 'target' | 'recent' | 'marked' | 'dimmed'

const { sprite, ownerName, emphasis } = defineProps<{
  sprite: Sprite
  ownerName: string
  emphasis?: CardEmphasis
  isTabStop: boolean
  /** In the hand at the bottom of the screen, where a card lifts. */
  isHeld: boolean
  isDragged: boolean
}>()

const DRAGGED_LAYER = 300
const face = computed(() => upFace(sprite))
const EMPHASES = {
  selected: 'ring-3 ring-accent',
  target: 'shadow-glow',
  recent: 'ring-3 ring-ink',
  marked: 'ring-3 ring-warning',
  dimmed: 'opacity-45',
}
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
    :aria-pressed="emphasis === 'selected' || emphasis === 'marked'"
    :tabindex="isTabStop ? 0 : -1"
    :inert="sprite.isBuried"
    class="group absolute top-0 left-0 aspect-63/88 w-(--card-width) cursor-pointer transition-[transform,translate,scale] duration-(--glide) ease-out outline-none data-dragged:cursor-grabbing data-dragged:transition-none data-dragged:will-change-transform"
    :style="{
      zIndex: sprite.layer + (isDragged ? DRAGGED_LAYER : 0),
      translate: `calc(${sprite.x}px - 50%) calc(${sprite.y}px - 50%)`,
      scale: sprite.scale,
    }"
  >
    <span
      class="absolute inset-0 rounded-[6%/4.3%] shadow-card outline-offset-2 outline-ink transition-[rotate,translate,scale,opacity] duration-(--glide) ease-out group-focus-visible:outline-3 group-data-dragged:scale-105 group-data-dragged:shadow-lifted"
      :class="[
        emphasis && EMPHASES[emphasis],
        isHeld &&
          (emphasis === 'selected'
            ? '-translate-y-[16%]'
            : 'group-hover:-translate-y-[10%] group-focus-visible:-translate-y-[16%]'),
      ]"
      :style="{ rotate: `${sprite.angle}deg` }"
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
    <span class="sr-only">{{ describePlace(sprite, ownerName) }}</span>
    <CardBadges
      v-if="sprite.card && (sprite.card.marks || sprite.beneathCount || sprite.isOverLimit)"
      :card="sprite.card"
      :beneath-count="sprite.beneathCount"
      :is-over-limit="sprite.isOverLimit"
    />
  </button>
</template>
