import { type EventOf, type Face, isLine, isTableEvent, type TableEvent } from '@playuniare/core/cards'
import type { HistoryEntry } from '@playuniare/core/protocol'
import { computed } from 'vue'
import { defineContext } from '@/platform/context'
import { keepIfEqual } from '@/platform/keep-if-equal'
import type { LogLine as RoomLogLine } from '@/room/log/log-line'
import { useRoomStore } from '@/room/store'
import { describeAsk, shortNameOf } from '../board/describe-place'
import { knownFace } from '../layout/places'
import { useCardLogText } from '../locales/card-log'
import { useCardsText } from '../locales/cards'
import { changedCardOf, describeChanges, withChangesJoined } from './card-changes'
import { useSeenFaces } from './seen-faces'

export interface LogLine extends RoomLogLine {
  /** The cards that it speaks of, as far as the viewer has seen them. */
  faces: Face[]
}

interface LogNames {
  seat(seat: number): string
  card(face: Face): string
  faceOf(instanceId: string): Face | undefined
}

type EventType = TableEvent['type']
type Mention = (Face | undefined)[]

const MOST_NAMED = 2
const DEALING: EventType[] = ['card-moved', 'deck-shuffled']
const UPKEEP: EventType[] = ['card-tapped', 'card-annotated', 'action-point-added']

/** When an entry has the event on the left, those on the right get no line of their own. */
const IMPLIED_BY: Partial<Record<EventType, EventType[]>> = {
  'first-player-chosen': DEALING,
  'hand-kept': DEALING,
  'hand-mulliganed': DEALING,
  'turn-started': UPKEEP,
  'turn-ended': [...UPKEEP, 'life-marked'],
  'effect-used': ['card-annotated', 'card-moved'],
  'extra-card-drawn': ['action-point-paid'],
  'attack-declared': ['card-tapped', 'phase-set'],
  'attack-answered': ['card-tapped'],
  'card-moved': ['phase-set', 'look-ended'],
  'deck-shuffled': ['card-flipped', 'look-ended'],
  'look-started': ['deck-shuffled'],
}

/** Runs of the same move, such as five cards drawn, read as one line. */
function runKey(event: TableEvent): string | undefined {
  if (event.type === 'card-moved') return `${event.from.zone} ${event.to.zone} ${event.wasLookedAt}`
  return event.type === 'card-tapped' ? `tapped ${event.isTapped}` : undefined
}

function groupRuns(events: TableEvent[]): [TableEvent, ...TableEvent[]][] {
  const runs: [TableEvent, ...TableEvent[]][] = []
  for (const event of events) {
    const run = runs.at(-1)
    const isSameCard = run && changedCardOf([...run, event]) !== undefined
    const isSameMove = runKey(event) !== undefined && run?.every((other) => runKey(other) === runKey(event))
    if (run && (isSameCard || isSameMove)) run.push(event)
    else runs.push([event])
  }
  return runs
}

/** Words an entry from its own redacted events, so a line can never say more than its viewer was shown. */
export function logLinesOf(entry: HistoryEntry, names: LogNames): LogLine[] {
  const all = entry.events.filter(isTableEvent)
  const implied = all.flatMap(({ type }) => IMPLIED_BY[type] ?? [])
  const stacking = all.find((event) => event.type === 'stack-arranged' && event.cause !== 'removal')
  const isStackArrival = (event: TableEvent): boolean => stacking !== undefined && event.type !== 'stack-arranged'
  const events = all.filter((event) => !implied.includes(event.type) && !isStackArrival(event))
  return groupRuns(events).flatMap((run) => lineOf(run, all, names) ?? [])
}

function facesIn(events: TableEvent[], names: LogNames): Mention {
  return events.flatMap((event) => {
    if (event.type === 'card-moved') return [knownFace(event.card) ?? knownFace(event.was)]
    return event.type === 'card-tapped' || event.type === 'card-slid' ? [names.faceOf(event.instanceId)] : []
  })
}

function listCards(faces: Mention, names: LogNames): string {
  // Many cards are only counted, since the thumbnails beside the line show which they are.
  if (faces.length > MOST_NAMED) return useCardLogText().t('unseenCards', { count: faces.length })
  const known = faces.filter((face) => face !== undefined).map(names.card)
  const count = faces.length - known.length
  return [...known, ...(count > 0 ? [useCardLogText().t('unseenCards', { count })] : [])].join(', ')
}

function moveParts(event: EventOf<'card-moved'>, values: { name: string; cards: string }): LogLine['parts'] {
  const { parts, t } = useCardLogText()
  const deckEnd = event.isToBottom ? 'deckBottom' : event.to.index === 0 ? 'deckTop' : 'deck'
  const [from, to] = [t(`zones.${event.from.zone}`), t(`zones.${event.to.zone === 'deck' ? deckEnd : event.to.zone}`)]
  if (event.to.zone === 'hand' && event.wasLookedAt) return parts('picked', { ...values, from })
  if (event.from.zone === 'deck' && event.to.zone === 'hand') return parts('drew', values)
  if (event.from.zone === 'hand' && event.to.zone === 'hand') return []
  if (event.from.zone === 'deck' && event.to.zone === 'deck') return parts('put', { ...values, to })
  if (event.to.zone === 'reveal') return parts(event.from.zone === 'life' ? 'checked' : 'revealed', { ...values, from })
  if (event.from.zone === 'hand' && isLine(event.to.zone)) return parts('played', { ...values, to })
  return parts('moved', { ...values, from, to })
}

function lineOf(run: [TableEvent, ...TableEvent[]], all: TableEvent[], names: LogNames): LogLine | undefined {
  const { parts, t } = useCardLogText()
  const [event] = run
  if (event.type === 'attack-cleared') return undefined
  const seat =
    event.type === 'turn-passed'
      ? event.turn.seat
      : event.type === 'attack-declared'
        ? event.attack.seat
        : event.type === 'life-marked'
          ? event.by
          : event.seat
  const name = names.seat(seat)
  const line = (sentence: LogLine['parts'], faces: Mention = []): LogLine | undefined =>
    sentence.length > 0 ? { seat, parts: sentence, faces: faces.filter((face) => face !== undefined) } : undefined
  const about = (
    faces: Mention,
    word: (values: { name: string; cards: string }) => LogLine['parts'],
  ): LogLine | undefined => line(word({ name, cards: listCards(faces, names) }), faces)
  const aboutCard = (instanceId: string, word: Parameters<typeof about>[1]): LogLine | undefined =>
    about([names.faceOf(instanceId)], word)
  const nameOf = (instanceId: string | undefined): string => listCards([names.faceOf(instanceId ?? '')], names)

  const changedId = changedCardOf(run)
  if (changedId !== undefined && (run.length > 1 || event.type === 'card-annotated')) {
    return aboutCard(changedId, (values) => parts('annotated', { ...values, marks: describeChanges(run) }))
  }

  switch (event.type) {
    case 'effect-used': {
      const { source, targets, ask } = event.effect
      const [face, aimedAt] = [knownFace(source), targets.map(({ instanceId }) => names.faceOf(instanceId))]
      const values = { name, cards: face ? names.card(face) : t('anEffect'), target: listCards(aimedAt, names) }
      const used = parts(targets.length > 0 ? 'usedOn' : 'used', values)
      return line(ask ? [...used, ...parts('asking', { ask: describeAsk(ask) })] : used, [face, ...aimedAt])
    }
    case 'effect-closed': {
      const { source, ask } = event.effect
      if (!ask || event.outcome === 'lapsed') return undefined
      const cards = source ? names.card(source) : t('anEffect')
      return line(parts(`answers.${event.outcome}`, { name, cards, ask: describeAsk(ask) }))
    }
    case 'turn-passed':
      return { seat, parts: parts('turn', { name, number: event.turn.number }), faces: [], isHeading: true }
    case 'choice-given':
      return line(parts(event.wasTossed ? 'wonToss' : 'loserChooses', { name }))
    case 'first-player-chosen':
      return line(parts(event.by === 'toss' ? 'firstByToss' : 'first', { name }))
    case 'hand-kept':
    case 'hand-mulliganed':
    case 'deck-shuffled':
    case 'action-point-added':
    case 'action-point-paid':
    case 'extra-card-drawn':
    case 'draw-missed':
    case 'look-reordered':
    case 'look-ended':
      return line(parts(`plain.${event.type}`, { name }))
    case 'card-moved':
      return about(facesIn(run, names), (values) => moveParts(event, values))
    case 'card-slid':
      return aboutCard(event.instanceId, (values) =>
        event.zone ? parts('slid', { ...values, to: t(`zones.${event.zone}`) }) : parts('slidAlong', values),
      )
    case 'stack-arranged': {
      const [top, base] = event.instanceIds.toReversed()
      if (event.cause === 'removal' || top === undefined) return undefined
      if (event.cause === 'reorder') return aboutCard(top, (values) => parts('reordered', values))
      if (event.cause === 'raid')
        return aboutCard(top, (values) => parts('raided', { ...values, target: nameOf(base) }))
      const tucked = facesIn(
        all.filter(({ type }) => type !== 'card-tapped'),
        names,
      )
      return about(tucked, (values) => parts('tucked', { ...values, target: nameOf(top) }))
    }
    case 'card-flipped':
      return about([knownFace(event.card)], (values) =>
        parts(event.isFaceUp ? 'turnedUp' : 'turnedDown', { ...values, from: t(`zones.${event.zone}`) }),
      )
    case 'card-tapped':
      return about(facesIn(run, names), (values) => parts(event.isTapped ? 'rested' : 'stood', values))
    case 'look-started':
      return line(
        parts(`looks.${event.kind}`, { name, count: event.count }),
        event.kind === 'search' ? [] : event.changes.map(({ card }) => knownFace(card)),
      )
    case 'hand-shown':
      return line(
        parts(event.isShown ? 'showedHand' : 'hidHand', { name }),
        event.isShown ? event.cards.map(knownFace) : [],
      )
    case 'hand-opened': {
      const guests = event.guests.map((guest) => guest.name).join(', ')
      if (!event.isOpen) return line(parts('closedHand', { name }))
      return line(guests ? parts('openedHand', { name, guests }) : parts('openedHandUnnamed', { name }))
    }
    case 'phase-set':
      return line(parts('phase', { name, phase: useCardsText().t(`phases.${event.phase}`) }))
    case 'attack-declared': {
      const { attackerId, targetId } = event.attack
      return aboutCard(attackerId, (values) =>
        targetId ? parts('attackedCard', { ...values, target: nameOf(targetId) }) : parts('attacked', values),
      )
    }
    case 'attack-answered':
      return event.blockerId
        ? aboutCard(event.blockerId, (values) => parts('blocked', values))
        : line(parts('didNotBlock', { name }))
    case 'life-marked':
      return line(
        parts(event.isMarked ? 'markedLife' : 'unmarkedLife', {
          name,
          owner: names.seat(event.seat),
          number: event.index + 1,
        }),
      )
    case 'coin-flipped':
      return line(parts(event.isHeads ? 'heads' : 'tails', { name }))
    case 'die-rolled':
      return line(parts('die', { name, value: event.value }))
  }
}

/** Provides the function that turns an entry of the room on screen into lines of text. */
export const [provideLogLines, useLogLines] = defineContext('log lines', (): ((entry: HistoryEntry) => LogLine[]) => {
  const store = useRoomStore()
  const { t } = useCardsText()
  const seatNames = computed<(string | undefined)[]>((last) =>
    keepIfEqual(last, store.room?.seats.map((holder, seat) => (holder ? store.nameOf(seat) : undefined)) ?? []),
  )
  const names: LogNames = {
    seat: (seat) => seatNames.value[seat] ?? t('opponent'),
    card: ({ cardNumber }) => shortNameOf(cardNumber),
    faceOf: useSeenFaces(store),
  }
  // An undone move is struck out by itself, so it joins no other.
  const entryAt = (seq: number): HistoryEntry | undefined =>
    store.undoneMoves.has(seq) ? undefined : store.history[seq - (store.history[0]?.seq ?? 0)]
  return (entry) => logLinesOf(withChangesJoined(entry, entryAt), names)
})
