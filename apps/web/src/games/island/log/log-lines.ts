import {
  amounts,
  isIslandEvent,
  type IslandEvent,
  listCards,
  only,
  type ReadonlyAmounts,
} from '@playuniare/core/island'
import type { HistoryEntry } from '@playuniare/core/protocol'
import type { LogContext, LogLine as RoomLogLine } from '@/room/log/log-line'
import { useIslandText } from '../locales/island'
import { useIslandLogText } from '../locales/island-log'

/** The pieces named `give` and `get` stand for those cards. */
export interface LogLine extends RoomLogLine {
  give?: ReadonlyAmounts
  get?: ReadonlyAmounts
  anyCard?: 'give' | 'get' | null
}

// Any text will do: it is drawn as the cards.
const CARD_MARKS = { give: '…', get: '…' }

function linesOf(event: IslandEvent, { nameOf }: LogContext): LogLine | LogLine[] {
  const { parts } = useIslandLogText()
  const { t } = useIslandText()
  const seat = 'offer' in event ? event.offer.seat : 'seat' in event ? (event.seat ?? undefined) : undefined
  const values = { ...CARD_MARKS, name: seat === undefined ? '' : nameOf(seat) }
  switch (event.type) {
    case 'turn-passed':
      return event.phase === 'roll'
        ? { seat, parts: parts('turn', { ...values, number: event.number }), isHeading: true }
        : []
    case 'dice-rolled':
      return { seat, parts: parts('rolled', { ...values, sum: event.dice[0] + event.dice[1] }) }
    case 'resources-produced':
      return [...new Set(event.yields.map((paid) => paid.seat))].map((paidSeat) => {
        const get = amounts()
        for (const paid of event.yields) if (paid.seat === paidSeat) get[paid.resource] += paid.count
        return { seat: paidSeat, parts: parts('got', { ...values, name: nameOf(paidSeat) }), get }
      })
    case 'bank-ran-short':
      return { parts: parts('short', { resource: t(`resources.${event.resource}`) }) }
    case 'cards-discarded':
      return { seat, parts: parts('discarded', values), give: event.cards }
    case 'card-stolen':
      return {
        seat,
        parts: parts(event.resource ? 'stole' : 'stoleUnseen', { ...values, victim: nameOf(event.victim) }),
        get: amounts(event.resource ? { [event.resource]: 1 } : {}),
      }
    case 'turn-ended':
    case 'robber-moved':
    case 'road-built':
    case 'settlement-built':
    case 'city-built':
    case 'game-won':
      return { seat, parts: parts(event.type, values) }
    case 'award-moved':
      return {
        seat,
        parts: parts(seat === undefined ? 'awardLost' : 'award', { ...values, award: t(`awards.${event.award}`) }),
      }
    case 'card-bought':
      return {
        seat,
        parts: event.card
          ? parts('boughtCard', { ...values, card: t(`cards.names.${event.card}`) })
          : parts('bought', values),
      }
    case 'card-played':
      return { seat, parts: parts('played', { ...values, card: t(`cards.names.${event.card}`) }) }
    case 'plenty-taken':
      return { seat, parts: parts('got', values), get: event.cards }
    case 'monopoly-taken': {
      const losses = event.counts.flatMap((count, victim) =>
        count > 0
          ? { seat, parts: parts('took', { ...values, victim: nameOf(victim) }), get: only(event.resource, count) }
          : [],
      )
      return losses.length > 0
        ? losses
        : { seat, parts: parts('tookNone', { resource: t(`resources.${event.resource}`) }) }
    }
    case 'bank-traded':
      return { seat, parts: parts('bank', values), give: event.give, get: event.get }
    case 'trade-offered':
      return {
        seat,
        parts: parts('offered', values),
        give: event.offer.give,
        get: event.offer.get,
        anyCard: event.offer.anyCard,
      }
    case 'players-traded':
      return {
        seat,
        parts: parts('traded', { ...values, partner: nameOf(event.partner) }),
        give: event.give,
        get: event.get,
      }
    default:
      return []
  }
}

/** What the feed on the board leaves to the log. */
const MINOR_EVENTS = new Set<IslandEvent['type']>(['turn-passed', 'turn-ended', 'trade-offered'])

export function feedLinesOf({ events }: HistoryEntry, context: LogContext): LogLine[] {
  return events.filter(isIslandEvent).flatMap((event) => (MINOR_EVENTS.has(event.type) ? [] : linesOf(event, context)))
}

export function logLinesOf({ events }: HistoryEntry, context: LogContext): LogLine[] {
  return events.filter(isIslandEvent).flatMap((event) => linesOf(event, context))
}

/** With its cards named instead of drawn. */
export function inWords(line: LogLine): string {
  const { t } = useIslandText()
  const words = line.parts.map(({ text, name }) => {
    const cards = name === 'give' || name === 'get' ? line[name] : undefined
    return cards
      ? listCards(cards)
          .map((resource) => t(`resources.${resource}`))
          .join(', ')
      : text
  })
  return words.join('')
}
