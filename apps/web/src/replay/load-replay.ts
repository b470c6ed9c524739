import { callApi } from '@playuniare/client'
import { buildReplay, type Replay, type ReplayFailure } from '@playuniare/core/engine'
import { type GameRecord, gameRecordSchema, MAX_REPLAY_BYTES } from '@playuniare/core/protocol'
import { shallowRef } from 'vue'
import { z } from 'zod'
import { codeOfFailure, describeFailure } from '@/platform/locales/common'
import { usePlayerStore } from '@/player/store'
import type { Games, LoadedGame } from '@/room/game-screens'
import { recordRouteOf } from '@/room/replay-paths'
import { findSoloRecord, soloStorage } from '@/solo/solo-database'
import { useRecordsText } from './locales/records'
import { readReplayFile } from './replay-file'

export interface LoadedReplay extends LoadedGame {
  replay: Replay
  /** Only an online game has one. */
  record?: GameRecord
  /** Only one that was opened by its link has one. */
  shareId?: string
  /** Whether it can be loaded with every hand open. Undefined for a file, which has one view only. */
  canSeeAll?: boolean
}

/** The file that the user chose last. */
export const openedReplay = shallowRef<Replay>()

export function describeReplayFailure(failure: unknown): string {
  const limit = MAX_REPLAY_BYTES / 1024 ** 2
  return useRecordsText().lookUp(`failures.${codeOfFailure(failure)}`, { limit }) ?? describeFailure(failure)
}

export async function withScreens(games: Games, replay: Replay): Promise<LoadedReplay> {
  return { ...(await games.load(replay.game)), replay }
}

export async function loadOnlineReplay(
  games: Games,
  code: string,
  gameNumber: string,
  shouldShowAll: boolean,
): Promise<LoadedReplay | ReplayFailure> {
  const player = usePlayerStore()
  const route = recordRouteOf({ code, gameNumber })
  const record = await player.call(route, gameRecordSchema)
  const json = await player.call(
    `${route}/replay?viewer=${shouldShowAll && record.canSeeAll ? 'all' : 'seat'}`,
    z.unknown(),
  )
  const replay = await readReplayFile(new Blob([JSON.stringify(json)]))
  return 'code' in replay ? replay : { ...(await withScreens(games, replay)), record, canSeeAll: record.canSeeAll }
}

/** It needs no player, and makes none. */
export async function loadSharedReplay(games: Games, shareId: string): Promise<LoadedReplay | ReplayFailure> {
  const token = usePlayerStore().current?.token
  const json = await callApi(`/api/replays/${encodeURIComponent(shareId)}`, z.unknown(), { token })
  const replay = await readReplayFile(new Blob([JSON.stringify(json)]))
  return 'code' in replay ? replay : { ...(await withScreens(games, replay)), shareId }
}

/** Whoever played every seat has seen every hand, so that replay is open unless they ask otherwise. */
export async function loadSoloReplay(
  games: Games,
  code: string,
  shouldShowAll?: boolean,
): Promise<LoadedReplay | { code: 'not-found' }> {
  const record = await findSoloRecord(code)
  if (!record || record.startSeq === null) return { code: 'not-found' }
  const loaded = await games.load(record.game)
  const viewer = (shouldShowAll ?? record.names.length > 1) ? 'all' : 0
  const replay = await buildReplay(loaded.game, soloStorage(code), {
    startSeq: record.startSeq,
    endSeq: record.seq,
    viewer,
  })
  return { ...loaded, replay, canSeeAll: true }
}
