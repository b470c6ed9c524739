import { readReplay, type Replay, type ReplayFailure } from '@playuniare/core/engine'
import { loadGame } from '@playuniare/core/games'
import { MAX_REPLAY_BYTES } from '@playuniare/core/protocol'

/** JSON begins with an ASCII character, so UTF-16 shows in its first two bytes: as a byte order mark, or as a zero. */
function decodeJson(bytes: Uint8Array): string {
  const [first, second] = bytes
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes)
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    // What Korean Windows saves as "ANSI".
    return new TextDecoder('euc-kr').decode(bytes)
  }
}

/** Reads a replay file, in whichever encoding an editor has left it. One that is too large is not even read. */
export async function readReplayFile(file: Blob): Promise<Replay | ReplayFailure> {
  if (file.size > MAX_REPLAY_BYTES) return { code: 'replay-too-large', message: `The file has ${file.size} bytes` }
  const read = await readReplay(decodeJson(new Uint8Array(await file.arrayBuffer())), loadGame)
  return 'code' in read ? read : read.replay
}

/** Such as `playuniare-2026-03-14-Mina-Jun.json`. Of the names, only what every file system takes is kept. */
export function fileNameOf({ start, entries }: Replay): string {
  const day = new Date(entries[0]?.at ?? Date.now()).toLocaleDateString('sv')
  const names = start.room.seats.map((holder) => holder?.name.replace(/[^\p{L}\p{N}]/gu, ''))
  return `${['playuniare', day, ...names].filter(Boolean).join('-')}.json`
}
