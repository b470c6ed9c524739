<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { ARROW_DIRECTIONS, nearestToward, ownsItsKeys } from '@/platform/keys'
import { useIslandText } from '../locales/island'
import { useIsland } from '../use-island'
import { usePlacing } from '../use-placing'
import { describeCorner, describeSide, describeTile } from './describe-spot'
import { alongSide, cornerPoint, sidePoint, tilePoint, translateTo } from './geometry'
import PieceShape from './PieceShape.vue'

const { t } = useIslandText()
const { island } = useIsland()
const { piece, spots, previewed, place } = usePlacing()
const group = useTemplateRef('group')

const KINDS = {
  road: { pointOf: sidePoint, describe: describeSide, reach: 43 },
  settlement: { pointOf: cornerPoint, describe: describeCorner, reach: 50 },
  city: { pointOf: cornerPoint, describe: describeCorner, reach: 80 },
  robber: { pointOf: tilePoint, describe: describeTile, reach: 84 },
}
const kind = computed(() => KINDS[piece.value ?? 'road'])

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

function step(from: number, event: KeyboardEvent): void {
  const direction = ARROW_DIRECTIONS.get(event.code)
  if (!direction) return
  event.preventDefault()
  const { pointOf } = kind.value
  const places = spots.value.map((spot) => ({ spot, ...pointOf(spot) }))
  focusOn(nearestToward(places, pointOf(from), direction)?.spot)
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
      v-for="(spot, order) in spots"
      :key="`${piece} ${spot}`"
      :data-spot="spot"
      role="button"
      :tabindex="order === 0 ? 0 : -1"
      :aria-label="`${t(`pieces.${piece}`)}: ${kind.describe(island.board, spot)}`"
      :aria-pressed="previewed === spot"
      :transform="piece === 'road' ? alongSide(spot) : translateTo(kind.pointOf(spot))"
      class="group cursor-pointer outline-none"
      @click="choose(spot, $event)"
      @keydown.enter.space.prevent="place(spot)"
      @keydown="step(spot, $event)"
    >
      <circle :r="kind.reach" class="fill-transparent" />
      <circle
        v-if="piece === 'robber' || piece === 'city'"
        r="42"
        class="fill-accent/20 stroke-accent"
        stroke-width="7"
      />
      <circle v-else r="15" class="fill-accent stroke-sunken/70" stroke-width="5" />
      <g class="opacity-0 group-hover:opacity-100 group-focus-visible:opacity-100 group-aria-pressed:opacity-100">
        <circle r="46" class="fill-white/45 stroke-accent" stroke-width="5" />
        <PieceShape :piece="piece" :seat="island.turn.seat" />
      </g>
    </g>
  </g>
</template>
