<script setup lang="ts">
// While a replay is scrubbed the cards are one picture, since a slow phone cannot redraw their elements in time.
import { refDebounced, useDevicePixelRatio } from '@vueuse/core'
import { computed, useTemplateRef, watchEffect, watchPostEffect } from 'vue'
import { useIsScrubbing } from '@/room/use-scrubbing'
import { backPicture } from '../../faces/face-pictures'
import { listTallies, TONES } from '../board/pills'
import { iconAddressOf, TABLE_ICONS } from '../board/table-icons'
import { upPictureOf } from '../board/use-card-looks'
import { useEmphasis } from '../board/use-emphasis'
import { useBoard } from '../state/use-board'
import { useTable } from '../state/use-table'
import { paintStill } from './paint-still'
import { createStamps } from './stamps'

/** The pictures of all the cards that the replay shows. */
const { addresses } = defineProps<{ addresses: string[] }>()
const { table } = useTable()
const { size, geometry, areas, sprites } = useBoard()
const { pixelRatio } = useDevicePixelRatio()
const isScrubbing = useIsScrubbing()
const emphasisOf = useEmphasis()
const canvas = useTemplateRef('canvas')

// A window that is being resized must not remake every stamp in every frame.
const cardWidth = refDebounced(
  computed(() => geometry.value.cardWidth),
  100,
)
const stamps = computed(() => createStamps(cardWidth.value, pixelRatio.value))
// Ahead of the first jump.
watchEffect(() => {
  for (const address of [backPicture().value.address, ...addresses]) if (address) stamps.value.cardOf(address)
  for (const icon of TABLE_ICONS)
    for (const { ink } of [TONES.dark, TONES.accent]) stamps.value.iconOf(iconAddressOf(icon, ink))
})

// While hidden too: a canvas that has never been painted takes several times as long.
watchPostEffect(() => {
  const pen = canvas.value?.getContext('2d')
  if (!pen) return
  const cards = sprites.value.map((sprite) => ({
    sprite,
    address: upPictureOf(sprite).address,
    emphasis: emphasisOf(sprite),
  }))
  paintStill(pen, stamps.value, cards, listTallies(table.value, areas.value))
})
</script>

<template>
  <!-- A pointer that reaches for a card brings the elements back in time for its click. -->
  <canvas
    v-show="isScrubbing"
    ref="canvas"
    data-still
    class="absolute inset-0 size-full"
    :width="Math.round(size.width * pixelRatio)"
    :height="Math.round(size.height * pixelRatio)"
    aria-hidden="true"
    @pointerdown="isScrubbing = false"
    @pointermove="isScrubbing = false"
  />
</template>
