import { type AnyGame, createRoomState, randomText } from '@playuniare/core/engine'
import { ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH } from '@playuniare/core/protocol'
import { random } from '../platform/random'
import type { Store } from '../storage/store'

/** Returns the new room's code. Its host takes a seat like anyone else, by connecting. */
export async function createRoom(store: Store, game: AnyGame, hostId: string, options: unknown): Promise<string> {
  for (;;) {
    const code = randomText(random, ROOM_CODE_LENGTH, ROOM_CODE_ALPHABET)
    if (await store.rooms.create(createRoomState(game, { code, hostId, options }))) return code
  }
}
