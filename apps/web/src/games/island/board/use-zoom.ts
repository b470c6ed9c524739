import { select } from 'd3-selection'
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom'
import { computed, type ComputedRef, shallowRef, type ShallowRef, watch } from 'vue'
import { useKeys } from '@/platform/keys'
import type { Bounds } from './geometry'

const MAX_SCALE = 3
const KEY_STEP = 1.4
/** How far the island can be pulled past its edge, to see what an offer lies over. */
const SLACK = 220
/** A mouse that moves no further, in pixels, still clicks. */
const CLICK_DISTANCE = 6

export interface Zoom {
  transform: ComputedRef<string>
  isMoved: ComputedRef<boolean>
  reset(): void
}

/** Pinch, drag, wheel and keys for an SVG whose view box is `bounds`. */
export function useZoom(svg: Readonly<ShallowRef<SVGSVGElement | null>>, { left, top, right, bottom }: Bounds): Zoom {
  const current = shallowRef(zoomIdentity)
  const behavior = zoom<SVGSVGElement, unknown>()
    .scaleExtent([1, MAX_SCALE])
    .translateExtent([
      [left, top - SLACK],
      [right, bottom + SLACK],
    ])
    .clickDistance(CLICK_DISTANCE)
    .on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) => (current.value = event.transform))

  // A second tap on a spot places a piece, so it must not zoom.
  watch(svg, (element) => element && select(element).call(behavior).on('dblclick.zoom', null))

  const scaleBy = (factor: number): void => void (svg.value && behavior.scaleBy(select(svg.value), factor))
  const reset = (): void => void (svg.value && behavior.transform(select(svg.value), zoomIdentity))
  useKeys((chord) => ({ Equal: () => scaleBy(KEY_STEP), Minus: () => scaleBy(1 / KEY_STEP), Digit0: reset })[chord])

  return {
    transform: computed(() => current.value.toString()),
    isMoved: computed(() => current.value.k > 1 || Math.abs(current.value.y) > 1),
    reset,
  }
}
