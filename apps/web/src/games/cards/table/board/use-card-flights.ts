import { type ReadonlyTable, type Zone, ZONES } from '@playuniare/core/cards'
import { usePreferredReducedMotion } from '@vueuse/core'
import { watch } from 'vue'
import { useRoomStore } from '@/room/store'
import { centerOf } from '../layout/rect'
import { type Sprite, transformOf } from '../layout/sprites'
import { useBoard } from '../state/use-board'
import { useTable } from '../state/use-table'

const FLIGHT_MS = 240
const STAGGER_MS = 40

/**
 * A card that keeps its id glides by a CSS transition. One that goes into or out of hiding gets a new element, so it
 * is flown in from the zone that shrank. After a jump in a replay, every card is in its place at once.
 */
export function useCardFlights(): void {
  const store = useRoomStore()
  const { table } = useTable()
  const { element, sprites, areaOf, elementOf } = useBoard()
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

  function skipGliding(): void {
    for (const animation of element.value?.getAnimations({ subtree: true }) ?? [])
      if (animation instanceof CSSTransition) animation.finish()
  }

  watch(
    [table, sprites, () => store.seq],
    ([, , seq], [before, oldSprites, oldSeq]) => {
      const hasJumped = store.mode === 'replay' && Math.abs(seq - oldSeq) > 1
      if (hasJumped) skipGliding()
      else if (motion.value !== 'reduce') for (const seat of table.value.seats.keys()) fly(seat, before, oldSprites)
    },
    { flush: 'post' },
  )
}
