import type { IncomingMessage } from 'node:http'
import { readRoomCode } from '@playuniare/core/protocol'
import { HttpError } from '../http/errors'
import type { Services } from '../http/services'
import type { RoomListing } from '../storage/room-store'

/**
 * Looks up a code that a client gave, over HTTP or a socket. An address that has guessed too often must wait, even with a
 * right code; but players keep their own rooms, so one guesser cannot end the games of a whole club.
 */
export async function findRoom(
  { store, limits }: Services,
  request: IncomingMessage,
  text: string,
  playerId: string | undefined,
): Promise<RoomListing> {
  const code = readRoomCode(text)
  const room = code === undefined ? undefined : await store.rooms.find(code)
  if (room && (room.hostId === playerId || room.members.some((member) => member.playerId === playerId))) return room
  // What cannot be a code is no guess at one.
  if (code !== undefined) limits.checkRoomCode(request, { isWrong: !room })
  if (!room) throw new HttpError(404, 'room-not-found', 'No room has that code')
  return room
}
