import { type ReadonlyTable, type Zone, ZONES } from '@playuniare/core/cards'
import { usePreferredReducedMotion } from '@vueuse/core'
import { watch } from 'vue'
import { useIsScrubbing } from '@/room/use-scrubbing'
import { centerOf } from '../layout/rect'
import { type Sprite, transformOf } from '../layout/sprites'
import { useBoard } from '../state/use-board'
import { useTable } from '../state/use-table'

const FLIGHT_MS = 240
const STAGGER_MS = 40

/**
 * A card that keeps its id glides by a CSS transition. One that goes into or out of hiding gets a new element, so it
 * is flown in from the zone that shrank.
 */
export function useFlights(): void {
  const { table } = useTable()
  const { sprites, areaOf, elementOf } = useBoard()
  const isScrubbing = useIsScrubbing()
  const motion = usePreferredReducedMotion()

  function fly(seat: number, before: ReadonlyTable, oldSprites: Sprite[]): void {
    const growth = (zone: Zone): number =>
      (table.value.seats[seat]?.zones[zone].length ?? 0) - (before.seats[seat]?.zones[zone].length ?? 0)
    const source = areaOf(seat, ZONES.find((zone) => growth(zone) < 0) ?? 'deck')
    if (!source) return
    const isIn = (list: Sprite[], { key }: Sprite): boolean => list.some((sprite) => sprite.key === key)
    const gone = oldSprites.filter(
      (sprite) =>
        sprite.seat === seat && sprite.zone === source.zone && !sprite.isBuried && !isIn(sprites.value, sprite),
    )
    const hasArrived = (sprite: Sprite): boolean =>
      sprite.zone === 'deck' ? sprite.index === 0 : !isIn(oldSprites, sprite)
    const arrivals = sprites.value.filter(
      (sprite) => sprite.seat === seat && growth(sprite.zone) > 0 && hasArrived(sprite),
    )
    arrivals.forEach((sprite, order) => {
      const from = gone[order] ?? centerOf(source.rect)
      const timing = {
        duration: FLIGHT_MS,
        delay: Math.min(order, 7) * STAGGER_MS,
        easing: 'ease-out',
        fill: 'backwards',
      } as const
      elementOf(sprite.key)?.animate({ transform: transformOf({ ...sprite, x: from.x, y: from.y }), offset: 0 }, timing)
    })
  }

  watch(
    [table, sprites],
    (_, [before, oldSprites]) => {
      if (motion.value !== 'reduce' && !isScrubbing.value)
        for (const seat of table.value.seats.keys()) fly(seat, before, oldSprites)
    },
    { flush: 'post' },
  )
}
