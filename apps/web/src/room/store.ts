import type { ClientState, ConnectionState, PendingCommand, RoomClient } from '@playuniare/client'
import { clone, isHost, isRoomEvent, type Room, type Seat, type Typed } from '@playuniare/core/engine'
import {
  type Ack,
  distinctName,
  type HistoryEntry,
  type Presence,
  type Refusal,
  refuse,
  type RoomSignal,
  type Spectator,
} from '@playuniare/core/protocol'
import { createEventHook, useIntervalFn } from '@vueuse/core'
import { defineStore, getActivePinia } from 'pinia'
import { computed, type ComputedRef, onScopeDispose, type Ref, shallowRef, toRef, useId } from 'vue'
import { shownName } from '@/platform/locales/names'
import { showToast } from '@/components/toasts'
import { defineContext } from '@/platform/context'
import { keepIfEqual } from '@/platform/keep-if-equal'
import { describeFailure } from '@/platform/locales/common'
import { playSound } from '@/platform/sound'
import type { LoadedGame } from './game-screens'
import { useRoomText } from './locales/room'
import { useHistory } from './log/history'

export interface Restart {
  /** Deals at once; otherwise the new room waits in its lobby. */
  shouldStart: boolean
  /** The old game leaves no record. */
  isDiscarded?: boolean
}

/** What differs between a room on the server, one in this browser, and a replay. */
export interface RoomSource extends LoadedGame {
  mode: 'online' | 'solo' | 'replay'
  /** Solo: every seat, since one person holds them all. */
  heldSeats?: Seat[]
  switchSeat?(seat: Seat): void
  restart?(how: Restart): Promise<void>
  /** Online: whom this page is connected as. */
  playerId?: string
  /** Online: a spectator takes a free seat. */
  sit?(): void
  /** A replay's whole log, and how to show the moment after one of its entries. */
  recording?: { entries: readonly HistoryEntry[]; seekTo(seq: number): void }
}

const TICK_MS = 1000
const NOBODY_PRESENT: Presence = { awaySince: [], spectators: [], spectatorCount: 0 }

/** `room` and `view` are replaced when they change, and hold confirmed events only. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Pinia derives a store's type from its body.
const defineRoomStore = (id: string) =>
  defineStore(id, () => {
    const source = shallowRef<RoomSource>()
    const room = shallowRef<Room>()
    const view = shallowRef<unknown>()
    const seat = shallowRef<Seat | null>(null)
    const seq = shallowRef(0)
    const presence = shallowRef(NOBODY_PRESENT)
    const pending = shallowRef<PendingCommand[]>([])
    const connection = shallowRef<ConnectionState>('connecting')
    const clock = shallowRef(Date.now())
    const history = useHistory()
    const entries = createEventHook<[HistoryEntry]>()
    const signals = createEventHook<[RoomSignal]>()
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

    function showConnection(from: RoomClient): void {
      connection.value = from.connection
      presence.value = from.state?.presence ?? NOBODY_PRESENT
      if (pending.value.length + from.pending.length > 0) pending.value = from.pending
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
      tick()
      // The client changes its state in place, so what has changed is copied.
      const refresh = (hasRoomChanged = true): void => {
        const { state } = next
        if (state)
          show({
            ...state,
            room: hasRoomChanged || !room.value ? clone(state.room) : room.value,
            view: clone(state.view),
          })
        showConnection(next)
      }
      stops = [
        history.follow(next),
        next.on('snapshot', () => refresh()),
        next.on('entry', (entry) => {
          refresh(entry.events.some(isRoomEvent))
          void entries.trigger(entry)
        }),
        next.on('change', () => showConnection(next)),
        next.on('signal', (signal) => void signals.trigger(signal)),
        next.on('refusal', ({ refusal }) => report(refusal)),
      ]
      refresh()
    }

    /** Shows one moment of a replay. `played` is the entry that led to it, announced as if it had just happened. */
    function showMoment(from: RoomSource, moment: Omit<ClientState, 'presence'>, played?: HistoryEntry): void {
      source.value = from
      connection.value = 'online'
      const recorded = from.recording?.entries ?? []
      if (played) history.append(from.game, played)
      else
        history.replace(
          from.game,
          recorded.filter((entry) => entry.seq <= moment.seq),
        )
      show(moment)
      if (played) void entries.trigger(played)
    }

    onScopeDispose(unfollow)

    function close(): void {
      unfollow()
      source.value = room.value = view.value = undefined
      seat.value = null
      pending.value = []
      presence.value = NOBODY_PRESENT
      connection.value = 'connecting'
      history.clear()
    }

    /** The server's time; in a replay, the time of the moment shown. */
    function now(): number {
      const recorded = history.entries.value.at(-1) ?? source.value?.recording?.entries[0]
      return client?.now() ?? recorded?.at ?? Date.now()
    }

    function tick(): void {
      clock.value = now()
    }
    useIntervalFn(tick, TICK_MS)

    /** Resolves with the final answer. A refusal has already been shown to the user. */
    async function send<Command extends Typed>(command: Command): Promise<Ack> {
      return client?.send(command) ?? { ok: false, ...refuse('not-seated', 'Nothing can be played here') }
    }

    function nameOf(other: Seat): string {
      const seats = room.value?.seats ?? []
      const holder = seats[other]
      return holder ? shownName(distinctName(holder, seats)) : useRoomText().t('seatNumber', { number: other + 1 })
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
      /** The latest command of that type which has no answer yet. */
      lastPending: (type: string) => pending.value.findLast(({ command }) => command.type === type)?.command,
      connection,
      isSeated,
      /** Whether this viewer has the host's tools, with a seat or without. */
      isHost: computed(() => !!room.value && isHost(room.value, source.value?.playerId ?? '')),
      /** Whether this viewer may make moves. Offline they may, and the moves wait in `pending`; after conceding to a bot they may not. */
      canAct: computed(
        () =>
          isSeated.value &&
          room.value?.status === 'playing' &&
          room.value.seats[seat.value ?? -1]?.bot?.role !== 'heir',
      ),
      heldSeats: computed(() => source.value?.heldSeats ?? (isSeated.value && seat.value !== null ? [seat.value] : [])),
      history: history.entries,
      undoneMoves: history.undoneMoves,
      loadEarlier: history.loadEarlier,
      follow,
      showMoment,
      close,
      now,
      clock,
      send,
      nameOf,
      /** Whether that seat's player has lost their connection. */
      isAway: (other: Seat) => typeof presence.value.awaySince[other] === 'number',
      sendSignal: <Signal extends Typed>(signal: Signal) => client?.signal(signal),
      /** Both stop listening when the component that called them goes. */
      onSignal: signals.on,
      onEntry: entries.on,
      switchSeat: (other: Seat) => source.value?.switchSeat?.(other),
      /** Solo: deals a new game with the same set-up. */
      restart: () => source.value?.restart?.({ shouldStart: true }),
    }
  })

/** The room on screen, whether online, solo or a replay. Each has a store of its own, which goes when its provider does. */
export const [provideRoomStore, useRoomStore] = defineContext('room', () => {
  const pinia = getActivePinia()
  const store = defineRoomStore(`room-${useId()}`)()
  onScopeDispose(() => {
    store.$dispose()
    // Pinia keeps a disposed store's state, and would hand it to the next store of that id.
    if (pinia) Reflect.deleteProperty(pinia.state.value, store.$id)
  })
  return store
})

/** The room's view as one game's. While the store closes or moves on to another room, the last one stays up. */
export function useGameView<View>(isView: (view: unknown) => view is View): ComputedRef<View> {
  const store = useRoomStore()
  return computed<View>((last) => {
    const view = isView(store.view) ? store.view : last
    if (!view) throw new Error('A table was opened without a view of its game')
    return view
  })
}

/** Those who watch, under names that tell them from everyone else in the room. */
export function useSpectators(): ComputedRef<Spectator[]> {
  const store = useRoomStore()
  return computed(() => {
    const { spectators } = store.presence
    const everyone = [...(store.room?.seats ?? []), ...spectators]
    return spectators.map((spectator) => ({ ...spectator, name: distinctName(spectator, everyone) }))
  })
}

/** The server's time, by the second. A room has one clock, so all that shows it moves together. */
export function useRoomClock(): Readonly<Ref<number>> {
  return toRef(useRoomStore(), 'clock')
}
