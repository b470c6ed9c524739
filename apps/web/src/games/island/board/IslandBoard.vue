<script setup lang="ts">
import { Minimize } from '@lucide/vue'
import { at, type Board, topologyOf } from '@playuniare/core/island'
import { computed, useTemplateRef } from 'vue'
import UiIconButton from '@/components/UiIconButton.vue'
import { useIslandText } from '../locales/island'
import { useIsland } from '../use-island'
import BoardLand from './BoardLand.vue'
import BoardSpots from './BoardSpots.vue'
import {
  alongSide,
  boundsOf,
  cornerPoint,
  HEX_SIZE,
  hexagonPoints,
  ROBBER_OFFSET,
  tilePoint,
  translateTo,
} from './geometry'
import PieceShape from './PieceShape.vue'
import { useZoom } from './use-zoom'

const props = defineProps<{ board: Board }>()
const { t } = useIslandText()
const { island } = useIsland()

// The land never changes in a game, so it is drawn once.
const { board: land } = props
const { tiles, corners, sides } = topologyOf({ board: land })
const bounds = boundsOf(land)
const viewBox = [bounds.left, bounds.top, bounds.right - bounds.left, bounds.bottom - bounds.top].join(' ')
const { transform, isMoved, reset } = useZoom(useTemplateRef('svg'), bounds)

const roll = computed(() => island.value.turn.dice?.reduce((sum, die) => sum + die))
const robber = computed(() => tilePoint(at(tiles, island.value.robber)))
const roads = computed(() =>
  sides.flatMap((side) => {
    const seat = island.value.roads[side.index] ?? null
    return seat === null ? [] : { side, seat }
  }),
)
const buildings = computed(() =>
  corners.flatMap((corner) => {
    const building = island.value.buildings[corner.index]
    return building ? { corner, ...building } : []
  }),
)
const ARRIVING = 'origin-center animate-pop-in [transform-box:fill-box]'
</script>

<template>
  <svg
    ref="svg"
    :viewBox="viewBox"
    role="group"
    :aria-label="t('board')"
    class="size-full touch-none select-none"
    data-island
  >
    <g :transform="transform">
      <BoardLand :board="land" />
      <g aria-hidden="true">
        <g v-for="({ number }, tile) in land.tiles" :key="tile" :transform="translateTo(tilePoint(at(tiles, tile)))">
          <polygon
            v-if="tile === island.robber && number"
            :points="hexagonPoints(HEX_SIZE - 5)"
            class="fill-black/35"
          />
          <circle v-else-if="number === roll" r="39" class="animate-fade-in fill-none stroke-white" stroke-width="8" />
        </g>
        <g v-for="{ side, seat } in roads" :key="side.index" :transform="alongSide(side)" :data-road="seat">
          <PieceShape piece="road" :seat="seat" :class="ARRIVING" />
        </g>
        <g
          v-for="{ corner, seat, isCity } in buildings"
          :key="`${corner.index} ${isCity}`"
          :transform="translateTo(cornerPoint(corner))"
          :data-building="seat"
        >
          <PieceShape :piece="isCity ? 'city' : 'settlement'" :seat="seat" :class="ARRIVING" />
        </g>
        <PieceShape
          piece="robber"
          :seat="0"
          class="transition-transform duration-250"
          :style="{ transform: `translate(${robber.x + ROBBER_OFFSET}px, ${robber.y}px)` }"
        />
      </g>
      <BoardSpots />
    </g>
  </svg>
  <UiIconButton
    v-if="isMoved"
    :icon="Minimize"
    :label="t('wholeIsland')"
    variant="secondary"
    class="absolute! top-1.5 right-1.5"
    @click="reset"
  />
</template>
