import type { GameResult, RoomEvent, Seat } from '@playuniare/core/engine'
import { shownName } from '@/platform/locales/names'
import { describeDoor } from '../host/describe-door'
import { useHostText } from '../locales/host'
import { useMatchText } from '../locales/match'
import { useRoomText } from '../locales/room'
import { describeMatchResult, describeRules } from '../match/describe-match'

type NameOf = (seat: Seat) => string

const { t } = useRoomText()
const hostText = useHostText()
const matchText = useMatchText()

export function describeResult({ winners, reason }: GameResult, nameOf: NameOf): string {
  if (winners.length > 0) return t('result.winner', { name: winners.map(nameOf).join(', ') })
  // The rules end a game with no winner only when everyone has lost.
  if (reason === 'rules') return t('result.lost')
  return t(reason === 'agreed' ? 'result.draw' : 'result.none')
}

/** A room event's log line, if it has one. `LogEntry` draws chat itself. */
export function describeRoomEvent(event: RoomEvent, nameOf: NameOf): string | undefined {
  switch (event.type) {
    case 'seat-taken':
      return t('log.sat', { name: event.name })
    case 'seat-claimed':
      return t('log.claimed', { name: event.name, number: event.seat + 1 })
    case 'seat-left':
      if (event.isSwitching) return undefined
      return t(event.wasRemoved ? 'log.removed' : event.staysHost ? 'log.stoodUp' : 'log.left', { name: event.name })
    case 'player-renamed':
      return t('log.renamed', { name: shownName(event.name), number: event.seat + 1 })
    case 'bot-stood-in':
      return t('bots.stoodIn', { name: nameOf(event.seat) })
    case 'bot-stood-down':
      return t('bots.stoodDown', { name: nameOf(event.seat) })
    case 'move-forced':
      return t(`bots.forced.${event.cause}`, { name: nameOf(event.seat) })
    case 'options-changed':
      return t('log.optionsChanged')
    case 'door-changed':
      return hostText.t('log.door', { state: describeDoor(event).join(', ') || hostText.t('state.open') })
    case 'player-blocked':
      return hostText.t('log.blocked', { name: event.name })
    case 'player-expelled':
      return hostText.t('log.expelled', { name: nameOf(event.seat) })
    case 'match-set':
      return matchText.t('log.set', { rules: describeRules(event) })
    case 'time-called':
      return matchText.t('log.timeCalled')
    case 'match-ended':
      return describeMatchResult(event.result, nameOf)
    case 'game-started':
      return t('log.started', { number: event.gameNumber })
    case 'game-conceded':
      return t('log.conceded', { name: nameOf(event.seat) })
    case 'game-ended':
      return t('log.ended', { result: describeResult(event.result, nameOf) })
    case 'game-rewound':
      return t(event.revealingSeqs.length > 0 ? 'log.rewoundSeen' : 'log.rewound', { name: nameOf(event.seat) })
    case 'request-opened': {
      const { request } = event
      return t(`log.asked.${request.kind}`, { name: request.kind === 'claim' ? request.name : nameOf(request.seat) })
    }
    case 'request-closed':
      return describeOutcome(event, nameOf)
    default:
      return undefined
  }
}

export function describeOutcome(
  { outcome, seat, request }: RoomEvent & { type: 'request-closed' },
  nameOf: NameOf,
): string {
  const what = t(`log.what.${request.kind}`)
  return t(`log.${outcome}`, { what, name: nameOf(seat ?? request.seat) })
}
