<script setup lang="ts">
import type { Board } from '@playuniare/core/island'
import { computed } from 'vue'
import { useIslandText } from '../locales/island'
import { useIsland } from '../use-island'
import BoardLand from './BoardLand.vue'
import BoardSpots from './BoardSpots.vue'
import { alongSide, cornerPoint, HEX_SIZE, hexagonPoints, tilePoint, translateTo, VIEW_BOX } from './geometry'
import PieceShape from './PieceShape.vue'

const { t } = useIslandText()
const { island } = useIsland()

// The land never changes in a game, so it is drawn once.
const board = computed<Board | null>((last) => last ?? island.value.board)
const roll = computed(() => island.value.turn.dice?.reduce((sum, die) => sum + die))
const robber = computed(() => tilePoint(island.value.robber))
const ARRIVING = 'origin-center animate-pop-in [transform-box:fill-box]'
</script>

<template>
  <svg
    v-if="board"
    :viewBox="VIEW_BOX"
    role="group"
    :aria-label="t('board')"
    class="touch-manipulation select-none"
    data-island
  >
    <BoardLand :board="board" />
    <g aria-hidden="true">
      <g
        v-for="({ number }, tile) in board.tiles"
        :key="tile"
        :transform="translateTo(tilePoint(tile))"
        :data-tile="tile"
      >
        <polygon v-if="tile === island.robber && number" :points="hexagonPoints(HEX_SIZE - 5)" class="fill-black/35" />
        <circle v-else-if="number === roll" r="39" class="animate-fade-in fill-none stroke-white" stroke-width="8" />
      </g>
      <template v-for="(seat, side) in island.roads" :key="side">
        <g v-if="seat !== null" :transform="alongSide(side)" :data-road="seat">
          <PieceShape piece="road" :seat="seat" :class="ARRIVING" />
        </g>
      </template>
      <template v-for="(building, corner) in island.buildings" :key="`${corner} ${building?.isCity}`">
        <g v-if="building" :transform="translateTo(cornerPoint(corner))" :data-building="building.seat">
          <PieceShape :piece="building.isCity ? 'city' : 'settlement'" :seat="building.seat" :class="ARRIVING" />
        </g>
      </template>
      <PieceShape
        piece="robber"
        :seat="0"
        class="transition-transform duration-250"
        :style="{ transform: `translate(${robber.x - 52}px, ${robber.y}px)` }"
      />
    </g>
    <BoardSpots />
  </svg>
</template>
