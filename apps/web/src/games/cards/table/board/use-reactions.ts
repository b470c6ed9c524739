import { type Face, isTableEvent, type TableEvent } from '@playuniare/core/cards'
import { refAutoReset, usePreferredReducedMotion } from '@vueuse/core'
import type { Ref } from 'vue'
import { showToast } from '@/components/toasts'
import { playSound, type Sound } from '@/platform/sound'
import { useRoomStore } from '@/room/store'
import { knownFace } from '../layout/places'
import { transformOf } from '../layout/sprites'
import { useCardLogText } from '../locales/card-log'
import { useBoard } from '../state/use-board'
import { useOverlays } from '../state/use-overlays'
import { useTable } from '../state/use-table'
import { useCardFlights } from './use-card-flights'
import { usePings } from './use-pings'

export interface Reactions {
  /** The cards that another player has just touched. */
  recentKeys: Ref<string[]>
  /** A card that has just been used, or that this viewer has just seen for the first time. */
  spotlight: Ref<Face | undefined>
}

const HIGHLIGHT_MS = 1500

function soundOf(event: TableEvent): Sound | undefined {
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
  useCardFlights()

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
