import type { ClientState, ConnectionState, PendingCommand, RoomClient } from '@playuniare/client'
import { clone, type Room, type Seat, type Typed } from '@playuniare/core/engine'
import {
  type Ack,
  type HistoryEntry,
  type Presence,
  type Refusal,
  refuse,
  type RoomSignal,
} from '@playuniare/core/protocol'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { showToast } from '@/components/toasts'
import type { LoadedGame } from '@/games'
import { keepIfEqual } from '@/platform/keep-if-equal'
import { describeFailure } from '@/platform/locales/common'
import { playSound } from '@/platform/sound'
import { useRoomText } from './locales/room'
import { findUndoneMoves, type Undoing } from './log/undone-moves'
import { useHistory } from './log/use-history'

/** What differs between a room on the server, one in this browser, and a replay. */
export interface RoomSource extends LoadedGame {
  mode: 'online' | 'solo' | 'replay'
  /** Solo: every seat, since one person holds them all. */
  heldSeats?: Seat[]
  switchSeat?(seat: Seat): void
  restart?(options: { shouldStart: boolean }): Promise<void>
  /** Online: a spectator takes a free seat. */
  sit?(): void
  /** A replay's whole log, and how to show the moment after one of its entries. */
  recording?: { entries: readonly HistoryEntry[]; seekTo(seq: number): void }
}

const NOBODY_PRESENT: Presence = { awaySince: [], spectators: [], spectatorCount: 0 }

function listen<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** The room on screen. `room` and `view` are replaced when they change, and hold confirmed events only. */
export const useRoomStore = defineStore('room', () => {
  const source = shallowRef<RoomSource>()
  const room = shallowRef<Room>()
  const view = shallowRef<unknown>()
  const seat = shallowRef<Seat | null>(null)
  const seq = shallowRef(0)
  const presence = shallowRef(NOBODY_PRESENT)
  const pending = shallowRef<PendingCommand[]>([])
  const connection = shallowRef<ConnectionState>('connecting')
  const history = useHistory()
  const entryListeners = new Set<(entry: HistoryEntry) => void>()
  const signalListeners = new Set<(signal: RoomSignal) => void>()
  let client: RoomClient | undefined
  let stops: (() => void)[] = []

  const mode = computed(() => source.value?.mode ?? 'online')
  const isSeated = computed(() => mode.value !== 'replay' && seat.value !== null && connection.value !== 'refused')

  function show(state: Omit<ClientState, 'presence'>): void {
    room.value = keepIfEqual(room.value, state.room)
    view.value = state.view
    seat.value = state.seat
    seq.value = state.seq
  }

  function showLine(from: RoomClient): void {
    connection.value = from.connection
    presence.value = from.state?.presence ?? NOBODY_PRESENT
    if (pending.value.length + from.pending.length > 0) pending.value = from.pending
  }

  function announce(entry: HistoryEntry): void {
    for (const listener of entryListeners) listener(entry)
  }

  function report(refusal: Refusal): void {
    const text = source.value?.screens.describeRefusal?.(refusal) ?? useRoomText().lookUp(`reasons.${refusal.reason}`)
    showToast(text ?? describeFailure(refusal), { tone: 'danger' })
    playSound('refusal')
  }

  function unfollow(): void {
    for (const stop of stops.splice(0)) stop()
    client = undefined
  }

  /** Shows what a client knows, and sends through it. The caller closes the client. */
  function follow(from: RoomSource, next: RoomClient): void {
    unfollow()
    source.value = from
    client = next
    const refresh = (): void => {
      // The client changes its state in place.
      if (next.state) show({ ...next.state, room: clone(next.state.room), view: clone(next.state.view) })
      showLine(next)
    }
    stops = [
      history.follow(next),
      next.on('snapshot', refresh),
      next.on('entry', (entry) => {
        refresh()
        announce(entry)
      }),
      next.on('change', () => showLine(next)),
      next.on('signal', (signal) => signalListeners.forEach((listener) => listener(signal))),
      next.on('refusal', ({ refusal }) => report(refusal)),
    ]
    refresh()
  }

  /** Shows one moment of a replay, and keeps it. `played` is announced as if it had just happened. */
  function showMoment(from: RoomSource, moment: Omit<ClientState, 'presence'>, played?: HistoryEntry): void {
    source.value = from
    connection.value = 'online'
    history.entries.value = from.recording?.entries.filter((entry) => entry.seq <= moment.seq) ?? []
    show(moment)
    if (played) announce(played)
  }

  function close(): void {
    unfollow()
    source.value = room.value = view.value = undefined
    seat.value = null
    pending.value = []
    presence.value = NOBODY_PRESENT
    connection.value = 'connecting'
    history.entries.value = []
  }

  /** The server's time; in a replay, the time of the moment shown. */
  function now(): number {
    const recorded = history.entries.value.at(-1) ?? source.value?.recording?.entries[0]
    return client?.now() ?? recorded?.at ?? Date.now()
  }

  /** Resolves with the final answer. A refusal has already been shown to the user. */
  async function send<Command extends Typed>(command: Command): Promise<Ack> {
    return client?.send(command) ?? { ok: false, ...refuse('not-seated', 'Nothing can be played here') }
  }

  return {
    source,
    mode,
    room,
    view,
    seat,
    seq,
    presence,
    pending,
    connection,
    isSeated,
    /** Whether this viewer may make moves. While offline they may: the moves wait in `pending`. */
    canAct: computed(() => isSeated.value && room.value?.status === 'playing'),
    heldSeats: computed(() => source.value?.heldSeats ?? (isSeated.value && seat.value !== null ? [seat.value] : [])),
    history: history.entries,
    undoneMoves: computed<Map<number, Undoing> | undefined>((last) => {
      const next = source.value && findUndoneMoves(source.value.game, history.entries.value)
      // The same map while nothing changes, or every entry would redraw the whole log.
      return JSON.stringify([...(next ?? [])]) === JSON.stringify([...(last ?? [])]) ? last : next
    }),
    loadEarlier: history.loadEarlier,
    follow,
    showMoment,
    close,
    now,
    send,
    nameOf: (other: Seat) => room.value?.seats[other]?.name ?? useRoomText().t('seatNumber', { number: other + 1 }),
    sendSignal: <Signal extends Typed>(signal: Signal) => client?.signal(signal),
    onSignal: (listener: (signal: RoomSignal) => void) => listen(signalListeners, listener),
    onEntry: (listener: (entry: HistoryEntry) => void) => listen(entryListeners, listener),
    switchSeat: (other: Seat) => source.value?.switchSeat?.(other),
    /** Solo: deals a new game with the same set-up. */
    restart: () => source.value?.restart?.({ shouldStart: true }),
  }
})
