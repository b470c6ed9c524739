import { readReplay, type Replay, type ReplayFailure } from '@playuniare/core/engine'
import { loadGame } from '@playuniare/core/games'
import { MAX_REPLAY_BYTES } from '@playuniare/core/protocol'

/** Reads a replay file, in whichever encoding an editor has left it. One that is too large is not even read. */
export async function readReplayFile(file: Blob): Promise<Replay | ReplayFailure> {
  if (file.size > MAX_REPLAY_BYTES) return { code: 'replay-too-large', message: `The file has ${file.size} bytes` }
  const { decodeFile } = await import('@playuniare/core/decode-file')
  const read = await readReplay(decodeFile(new Uint8Array(await file.arrayBuffer())), loadGame)
  return 'code' in read ? read : read.replay
}

/** Such as `playuniare-2026-03-14-Mina-Jun.json`. Of the names, only what every file system takes is kept. */
export function fileNameOf({ start, entries }: Replay): string {
  const day = new Date(entries[0]?.at ?? Date.now()).toLocaleDateString('sv')
  const names = start.room.seats.map((holder) => holder?.name.replace(/[^\p{L}\p{N}]/gu, ''))
  return `${['playuniare', day, ...names].filter(Boolean).join('-')}.json`
}
