// `playuniare/client`. Every name here is a promise to those who import it.
export {
  ApiError,
  type ClientState,
  createPlayer,
  createRoom,
  joinRoom,
  ReplayPlayer,
  type RoomClient,
} from '@playuniare/client'
