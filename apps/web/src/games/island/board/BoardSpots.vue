<script setup lang="ts">
import type { Point } from '@playuniare/core/hex'
import { at, topologyOf } from '@playuniare/core/island'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { ARROW_DIRECTIONS, nearestToward, ownsItsKeys } from '@/platform/keys'
import { useIslandText } from '../locales/island'
import { useIsland } from '../use-island'
import { usePlacing } from '../use-placing'
import { describeCorner, describeSide, describeTile } from './describe-spot'
import { alongSide, cornerPoint, ROBBER_OFFSET, sidePoint, tilePoint, translateTo } from './geometry'
import PieceShape from './PieceShape.vue'

const { t } = useIslandText()
const { island } = useIsland()
const { piece, spots, previewed, place } = usePlacing()
const group = useTemplateRef('group')

/** How far from its middle a spot can be pressed. */
const REACHES = { road: 43, settlement: 50, city: 80, robber: 84 }

const marks = computed(() => {
  const { board } = island.value
  const { tiles, corners, sides } = topologyOf(island.value)
  return spots.value.map((spot) => {
    if (piece.value === 'road') {
      const side = at(sides, spot)
      return { spot, ...sidePoint(side), transform: alongSide(side), name: describeSide(board, side) }
    }
    const [point, name] =
      piece.value === 'robber'
        ? [tilePoint(at(tiles, spot)), describeTile(board, at(tiles, spot))]
        : [cornerPoint(at(corners, spot)), describeCorner(board, at(corners, spot))]
    return { spot, ...point, transform: translateTo(point), name }
  })
})

function focusOn(spot: number | undefined): void {
  group.value?.querySelector<SVGElement>(`[data-spot="${spot}"]`)?.focus()
}

/** A finger covers the spot, so its first tap only tries the piece out. */
function choose(spot: number, event: MouseEvent): void {
  const isFinger =
    event instanceof PointerEvent ? event.pointerType === 'touch' : matchMedia('(pointer: coarse)').matches
  if (isFinger && previewed.value !== spot) previewed.value = spot
  else place(spot)
}

function step(from: Point, event: KeyboardEvent): void {
  const direction = ARROW_DIRECTIONS.get(event.code)
  if (!direction) return
  event.preventDefault()
  focusOn(nearestToward(marks.value, from, direction)?.spot)
}

watch(
  () => `${piece.value} ${spots.value}`,
  async () => {
    await nextTick()
    if (!ownsItsKeys(document.activeElement)) focusOn(spots.value[0])
  },
  { immediate: true },
)
</script>

<template>
  <g v-if="piece" ref="group">
    <g
      v-for="({ spot, x, y, transform, name }, order) in marks"
      :key="`${piece} ${spot}`"
      :data-spot="spot"
      role="button"
      :tabindex="order === 0 ? 0 : -1"
      :aria-label="`${t(`pieces.${piece}`)}: ${name}`"
      :aria-pressed="previewed === spot"
      :transform="transform"
      class="group cursor-pointer outline-none"
      @click="choose(spot, $event)"
      @keydown.enter.space.prevent="place(spot)"
      @keydown="step({ x, y }, $event)"
    >
      <circle :r="REACHES[piece]" class="fill-transparent" />
      <circle
        v-if="piece === 'robber' || piece === 'city'"
        r="42"
        class="fill-transparent stroke-accent"
        stroke-width="7"
      />
      <circle v-else r="15" class="fill-accent stroke-sunken/70" stroke-width="5" />
      <g
        class="opacity-0 group-hover:opacity-100 group-focus-visible:opacity-100 group-aria-pressed:opacity-100"
        :transform="piece === 'robber' ? translateTo({ x: ROBBER_OFFSET, y: 0 }) : undefined"
      >
        <circle :r="piece === 'robber' ? 30 : 46" class="fill-white/45 stroke-accent" stroke-width="5" />
        <PieceShape :piece="piece" :seat="island.turn.seat" />
      </g>
    </g>
  </g>
</template>
