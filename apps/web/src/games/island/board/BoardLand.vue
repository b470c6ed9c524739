<script setup lang="ts">
import { at, type Board, pipsOf, type Side, topologyOf } from '@playuniare/core/island'
import Anchor from '~icons/game-icons/anchor'
import { RESOURCE_LOOKS } from '../looks'
import { TERRAIN_LOOKS } from '../terrain-looks'
import { cornerPoint, HARBOR_RADIUS, HEX_SIZE, hexagonPoints, offshore, tilePoint, translateTo } from './geometry'

const { board } = defineProps<{ board: Board }>()
const { tiles, sides } = topologyOf({ board })
const harbors = board.harbors.map(({ side, resource }) => ({ side: at(sides, side), resource }))

/** Where a tile's small pictures stand, and how large. */
const SCATTER = [
  [-22, -80, 44],
  [-72, -44, 36],
  [36, -44, 36],
  [-70, 8, 32],
  [38, 8, 32],
  [-17, 44, 34],
] as const

function jetty(side: Side): string {
  const [start, end] = side.ends
  return [cornerPoint(start), offshore(side), cornerPoint(end)].map(({ x, y }) => `${x},${y}`).join(' ')
}
</script>

<template>
  <g aria-hidden="true" text-anchor="middle" font-weight="800">
    <defs>
      <radialGradient v-for="(look, terrain) in TERRAIN_LOOKS" :id="`land-${terrain}`" :key="terrain" cy="0.35" r="0.8">
        <stop offset="0.2" :stop-color="look.light" />
        <stop offset="1" :stop-color="look.dark" />
      </radialGradient>
      <pattern id="land-grain" width="14" height="14" patternUnits="userSpaceOnUse" patternTransform="rotate(30)">
        <path d="M0 3h8M7 10h7" class="stroke-black/8" stroke-width="2" />
      </pattern>
    </defs>
    <g
      v-for="[color, width] in [
        ['var(--color-reef)', 96],
        ['var(--color-shallows)', 54],
        ['var(--color-sand)', 26],
      ]"
      :key="color"
      :fill="String(color)"
      :stroke="String(color)"
      :stroke-width="width"
      stroke-linejoin="round"
    >
      <polygon
        v-for="tile in tiles"
        :key="tile.index"
        :points="hexagonPoints(HEX_SIZE)"
        :transform="translateTo(tilePoint(tile))"
      />
    </g>
    <g v-for="{ side, resource } in harbors" :key="side.index" data-harbor>
      <polyline
        :points="jetty(side)"
        fill="none"
        stroke="var(--color-jetty)"
        stroke-width="11"
        stroke-linecap="round"
      />
      <g :transform="translateTo(offshore(side))">
        <circle
          :r="HARBOR_RADIUS"
          fill="var(--color-token)"
          :stroke="resource ? RESOURCE_LOOKS[resource].dark : 'var(--color-jetty)'"
          stroke-width="5"
        />
        <component
          :is="resource ? RESOURCE_LOOKS[resource].icon : Anchor"
          x="-16"
          y="-28"
          width="32"
          height="32"
          :color="resource ? RESOURCE_LOOKS[resource].dark : 'var(--color-slate)'"
        />
        <text y="23" font-size="22" class="fill-sunken">{{ resource ? '2:1' : '3:1' }}</text>
      </g>
    </g>
    <g
      v-for="({ terrain, number }, tile) in board.tiles"
      :key="tile"
      :transform="translateTo(tilePoint(at(tiles, tile)))"
      :data-tile="tile"
    >
      <polygon
        :points="hexagonPoints(HEX_SIZE - 5)"
        :fill="`url(#land-${terrain})`"
        :stroke="TERRAIN_LOOKS[terrain].dark"
        stroke-width="3"
        stroke-linejoin="round"
      />
      <polygon :points="hexagonPoints(HEX_SIZE - 5)" fill="url(#land-grain)" />
      <component
        :is="TERRAIN_LOOKS[terrain].icon"
        v-for="([x, y, size], order) in SCATTER"
        :key="order"
        :x="x"
        :y="y"
        :width="size"
        :height="size"
        :class="order === 0 ? 'text-white/90' : 'text-black/25'"
      />
      <g v-if="number" :class="pipsOf(number) === 5 ? 'fill-danger-fill' : 'fill-sunken'">
        <circle r="35" cy="3" class="fill-black/30" />
        <circle r="34" fill="var(--color-token)" />
        <text y="8" :font-size="pipsOf(number) === 5 ? 42 : 34">{{ number }}</text>
        <circle v-for="pip in pipsOf(number)" :key="pip" :cx="(pip - (pipsOf(number) + 1) / 2) * 8.5" cy="19" r="3.2" />
      </g>
    </g>
  </g>
</template>
