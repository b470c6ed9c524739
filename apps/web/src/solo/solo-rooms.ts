import { createSoloRoom, localLink, type ReplayFrame, RoomClient, soloMember, takeOver } from '@playuniare/client'
import {
  loadRoomState,
  memoryStorage,
  randomText,
  RoomHost,
  type RoomState,
  type RoomStorage,
  secureRandom,
  type Typed,
} from '@playuniare/core/engine'
import { ROOM_CODE_ALPHABET } from '@playuniare/core/protocol'
import { reportFault } from '@/components/faults'
import { showToast } from '@/components/toasts'
import { describeFailure } from '@/platform/locales/common'
import type { Games, LoadedGame } from '@/room/game-screens'
import { useRoomText } from '@/room/locales/room'
import type { Restart } from '@/room/store'
import { addSoloRoom, findSoloRecord, removeSoloRoom, setSoloRoomAside, soloStorage } from './solo-database'

export interface SoloRoom extends LoadedGame {
  code: string
  /** Where its player sits first, and whose result the record tells. */
  ownSeat: number
  storage: RoomStorage
}

const CODE_LENGTH = 10
const random = secureRandom(crypto)
const newCode = (): string => randomText(random, CODE_LENGTH, ROOM_CODE_ALPHABET)
/** Rooms that the browser would not store. They last as long as the page. */
const unsavedRooms = new Map<string, SoloRoom>()

async function addRoom(loaded: LoadedGame, first: RoomState, ownSeat = 0): Promise<SoloRoom> {
  const { code } = first.room
  try {
    await addSoloRoom(first, ownSeat)
    return { ...loaded, code, ownSeat, storage: soloStorage(code) }
  } catch {
    showToast(useRoomText().t('solo.unsaved'), { tone: 'danger' })
    const unsaved = { ...loaded, code, ownSeat, storage: memoryStorage(first) }
    unsavedRooms.set(code, unsaved)
    return unsaved
  }
}

export async function findSoloRoom(games: Games, code: string): Promise<SoloRoom | undefined> {
  if (unsavedRooms.has(code)) return unsavedRooms.get(code)
  const record = await findSoloRecord(code)
  return (
    record && { ...(await games.load(record.game)), code, ownSeat: record.ownSeat ?? 0, storage: soloStorage(code) }
  )
}

/** Hosts a solo room in this page, with one client for each seat. */
export async function hostSoloRoom({
  game,
  screens,
  storage,
}: SoloRoom): Promise<{ clients: RoomClient[]; close(): Promise<void> }> {
  const { room } = await loadRoomState(game, storage)
  const onFault = (error: unknown): void => {
    // A broken constraint means that another tab moved first. The host reloads, and the command is sent again.
    if (!(error instanceof DOMException)) reportFault(error)
    else if (error.name !== 'ConstraintError') showToast(useRoomText().t('solo.writeFailed'), { tone: 'danger' })
  }
  const host = new RoomHost({
    game,
    storage,
    random,
    now: Date.now,
    resolve: async (name) => screens.resolveSolo?.(name).catch(() => undefined),
    onFault,
  })
  const clients = room.seats.map((_, seat) => new RoomClient(game, localLink(host, soloMember(room, seat))))
  await Promise.all(clients.map((client) => client.until()))
  async function close(): Promise<void> {
    for (const client of clients) client.close()
    await host.close()
  }
  return { clients, close }
}

/** Sends each seat's opening commands. At the first refusal it stops, which leaves the room in its lobby. */
async function prepare(room: SoloRoom, commandsOf: (seat: number) => Typed[]): Promise<string> {
  const { clients, close } = await hostSoloRoom(room)
  const steps = clients.flatMap((client, seat) => commandsOf(seat).map((command) => () => client.send(command)))
  for (const step of steps) {
    const ack = await step()
    if (ack.ok) continue
    showToast(room.screens.describeRefusal?.(ack) ?? describeFailure(ack), { tone: 'danger' })
    break
  }
  await close()
  return room.code
}

const ready = { type: 'player-readied', isReady: true }

/** Makes a solo room and returns its code. One seat is dealt in at once; several wait in the lobby to be set up. */
export async function startSolo(loaded: LoadedGame, name: string, seatCount: number): Promise<string> {
  const names = Array.from({ length: seatCount }, (_, seat) =>
    seat === 0 ? name : useRoomText().t('solo.rival', { number: seat + 1 }),
  )
  const room = await addRoom(loaded, createSoloRoom(loaded.game, { code: newCode(), names }))
  return prepare(room, (seat) => [
    ...(loaded.screens.soloOpening?.(seat, seatCount) ?? []),
    ...(seatCount === 1 ? [ready] : []),
  ])
}

/** Makes a new room with the same set-up. A game taken over from a replay starts again from that moment. */
export async function restartSolo(old: SoloRoom, { shouldStart, isDiscarded }: Restart): Promise<string> {
  const { game, storage } = old
  const [first, last] = await Promise.all([loadRoomState(game, storage, 0), loadRoomState(game, storage)])
  const code = newCode()
  const names = last.room.seats.map((holder) => holder?.name ?? '')
  const isTakenOver = shouldStart && first.room.status === 'playing'
  const lobby = {
    ...createSoloRoom(game, { code, names, options: last.room.options }),
    game: game.rematch(last.game, []),
  }
  const room = await addRoom(old, isTakenOver ? { ...first, room: { ...first.room, code } } : lobby, old.ownSeat)
  await prepare(room, () => (shouldStart && !isTakenOver ? [ready] : []))
  if (!unsavedRooms.delete(old.code)) await (isDiscarded ? removeSoloRoom : setSoloRoomAside)(old.code)
  return code
}

/** Makes a solo room that goes on from a moment of a replay. */
export async function takeOverAsSolo(
  loaded: LoadedGame,
  frame: ReplayFrame,
  seat: number,
): Promise<string | undefined> {
  const first = takeOver(loaded.game, frame, newCode(), random)
  return first && (await addRoom(loaded, first, seat)).code
}
