import type { Typed } from '@playuniare/core/engine'
import type { GameId } from '@playuniare/core/games'
import { createdRoomSchema } from '@playuniare/core/protocol'
import type { Ref } from 'vue'
import { useRouter } from 'vue-router'
import { useTask } from '@/components/use-task'
import { askNameOnce } from '@/player/name-question'
import { usePlayerStore } from '@/player/store'
import { useGames } from '@/room/game-screens'
import { quickStarts, seatWishes } from '@/room/online/seat-wishes'

export interface Launch {
  isBusy: Ref<boolean>
  /** Fetches the scripts of solo play ahead of the press. */
  preloadSolo(): void
  playSolo(setup?: { seatCount?: number }): Promise<void>
  createRoom(): Promise<void>
  /** The same, with the options already chosen. */
  createRoomWith(options: object): Promise<void>
  /** A room that is shown in the home page's list. */
  createListedRoom(): Promise<void>
  /** Makes a room on the server, sends these commands in its lobby, and starts. */
  quickStart(opening: Typed[], options?: object): Promise<void>
}

/** The ways into a new game. */
export function useLaunch(gameId: GameId): Launch {
  const router = useRouter()
  const player = usePlayerStore()
  const games = useGames()
  const { isBusy, run } = useTask()

  /** Resolves with what starts a game, and gives its room's code. */
  async function loadSolo(): Promise<(name: string, seatCount: number) => Promise<string>> {
    const [loaded, { startSolo }] = await Promise.all([games.load(gameId), import('@/solo/solo-rooms')])
    return (name, seatCount) => startSolo(loaded, name, seatCount)
  }

  async function playSolo(seatCount: number): Promise<void> {
    // The game loads while the name is being asked.
    const [isNamed, start] = await Promise.all([askNameOnce(), loadSolo()])
    if (isNamed) await router.push(`/solo/${await start(player.name, seatCount)}`)
  }

  async function createRoom(setup: { options?: object; isListed?: boolean }, opening?: Typed[]): Promise<void> {
    await player.whenRestored()
    if (!(await askNameOnce())) return
    const { code } = await player.call('/api/rooms', createdRoomSchema, { body: { game: gameId, ...setup } })
    seatWishes.add(code)
    const ready = { type: 'player-readied', isReady: true }
    if (opening) quickStarts.set(code, [...opening, ready])
    await router.push(`/rooms/${code}`)
  }

  return {
    isBusy,
    preloadSolo: () => void loadSolo().catch(() => undefined),
    playSolo: (setup) => run(() => playSolo(setup?.seatCount ?? 1)),
    createRoom: () => run(() => createRoom({})),
    createRoomWith: (options) => run(() => createRoom({ options })),
    createListedRoom: () => run(() => createRoom({ isListed: true })),
    quickStart: (opening, options) => run(() => createRoom({ options }, opening)),
  }
}
