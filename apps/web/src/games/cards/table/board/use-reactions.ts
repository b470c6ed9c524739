import { type Face, isTableEvent, type ReadonlyTable, type TableEvent, type Zone, ZONES } from '@playuniare/core/cards'
import { refAutoReset, usePreferredReducedMotion } from '@vueuse/core'
import { type Ref, watch } from 'vue'
import { showToast } from '@/components/toasts'
import { playSound } from '@/platform/sound'
import { useRoomStore } from '@/room/store'
import { knownFace } from '../layout/places'
import { centerOf } from '../layout/rect'
import { type Sprite, transformOf } from '../layout/sprites'
import { useCardLogText } from '../locales/card-log'
import { useBoard } from '../state/use-board'
import { useOverlays } from '../state/use-overlays'
import { useTable } from '../state/use-table'
import { usePings } from './use-pings'

export interface Reactions {
  /** The cards that another player has just touched. */
  recentKeys: Ref<string[]>
  /** A card that has just been used, or that this viewer has just seen for the first time. */
  spotlight: Ref<Face | undefined>
}

const HIGHLIGHT_MS = 1500
const FLIGHT_MS = 240
const STAGGER_MS = 40

function soundOf(event: TableEvent): Parameters<typeof playSound>[0] | undefined {
  switch (event.type) {
    case 'card-moved':
      return event.to.zone === 'hand' ? 'draw' : 'place'
    case 'card-slid':
      return 'place'
    case 'card-flipped':
    case 'look-started':
      return 'flip'
    case 'card-tapped':
    case 'action-point-paid':
      return 'tap'
    case 'deck-shuffled':
      return 'shuffle'
    case 'attack-declared':
      return 'attack'
    case 'life-marked':
    case 'effect-used':
      return 'ping'
    case 'coin-flipped':
    case 'die-rolled':
      return 'dice'
  }
}

function touchedId(event: TableEvent): string | undefined {
  return 'instanceId' in event ? event.instanceId : 'card' in event ? event.card?.instanceId : undefined
}

function newlyShown(event: TableEvent): Face | undefined {
  if (event.type === 'effect-used') return knownFace(event.effect.source)
  if (event.type === 'card-flipped') return event.isFaceUp ? knownFace(event.card) : undefined
  return event.type === 'card-moved' && event.card?.isFaceUp && !event.was?.cardNumber
    ? knownFace(event.card)
    : undefined
}

/**
 * A card that keeps its id glides by a CSS transition. One that goes into or out of hiding gets a new element, so it
 * is flown in from the zone that shrank. After a jump in a replay, every card is in its place at once.
 */
function useFlights(): void {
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

/** Motion, sound, highlights and notices for what has just happened. */
export function useReactions(): Reactions {
  const store = useRoomStore()
  const { isOwn, seatName } = useTable()
  const { sprites, elementOf } = useBoard()
  const { preview } = useOverlays()
  const { remoteDrag } = usePings()
  const { t } = useCardLogText()
  const motion = usePreferredReducedMotion()
  const recentKeys = refAutoReset<string[]>([], HIGHLIGHT_MS)
  const spotlight = refAutoReset<Face | undefined>(undefined, HIGHLIGHT_MS)
  useFlights()

  function announce(event: TableEvent): void {
    if (event.type === 'coin-flipped') showToast(t(event.isHeads ? 'heads' : 'tails', { name: seatName(event.seat) }))
    if (event.type === 'die-rolled') showToast(t('die', { name: seatName(event.seat), value: event.value }))
    if (event.type !== 'deck-shuffled' || motion.value === 'reduce') return
    for (const sprite of sprites.value.filter(({ seat, zone }) => seat === event.seat && zone === 'deck')) {
      const aside = transformOf(sprite, { x: sprite.index === 0 ? 14 : -14, y: 0 })
      elementOf(sprite.key)?.animate({ transform: aside, offset: 0.5 }, { duration: 150, iterations: 2 })
    }
  }

  store.onEntry((entry) => {
    const events = entry.events.filter(isTableEvent)
    const sound = events.map(soundOf).findLast(Boolean)
    if (sound) playSound(sound)
    events.forEach(announce)
    const isOwnEffect = (event: TableEvent): boolean => event.type === 'effect-used' && isOwn(event)
    const shown = events
      .filter(
        (event) =>
          newlyShown(event) && !isOwnEffect(event) && !(event.type === 'card-moved' && event.to.zone === 'sideline'),
      )
      .at(-1)
    preview(shown && newlyShown(shown))
    if (shown) spotlight.value = newlyShown(shown)
    const byOthers = events.filter((event) => 'seat' in event && !isOwn(event))
    if (byOthers.length === 0) return
    remoteDrag.value = undefined
    recentKeys.value = byOthers.flatMap((event) => touchedId(event) ?? [])
  })

  return { recentKeys, spotlight }
}
