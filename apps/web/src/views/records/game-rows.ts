import type { GameResult } from '@playuniare/core/engine'
import type { GameRecord } from '@playuniare/core/protocol'
import { shownName } from '@/platform/locales/names'
import type { RecordWithFacts } from '@/room/record-topics'
import { replayPathOf } from '@/room/replay-paths'
import type { SoloRecord } from '@/solo/solo-database'
import { useHomeText } from '../locales/home'

/** One line of "My games", online or solo. */
export interface GameRow {
  kind: 'online' | 'solo'
  code: string
  game: string
  title: string
  /** The other players' names. */
  opponents?: string
  at: number
  outcome: 'won' | 'lost' | 'draw' | 'ended' | 'unfinished'
  result: GameResult | null
  replayPath: string
  resumePath?: string
  record: RecordWithFacts
  /** The same record, if the game can be given a link. */
  shareable?: GameRecord
}

function outcomeOf(result: GameResult | null, seat: number): GameRow['outcome'] {
  if (!result) return 'unfinished'
  if (result.winners.length > 0) return result.winners.includes(seat) ? 'won' : 'lost'
  if (result.reason === 'rules') return 'lost'
  return result.reason === 'agreed' ? 'draw' : 'ended'
}

export function onlineRow(record: GameRecord, isCooperative: boolean): GameRow {
  const { code, game, startedAt: at, result, seat, players } = record
  const name = players.flatMap((other, place) => (other && place !== seat ? [shownName(other.name)] : [])).join(', ')
  const { t } = useHomeText()
  const title = name ? t(isCooperative ? 'resume.together' : 'resume.against', { name }) : t('resume.alone')
  const resumePath = result ? undefined : `/rooms/${code}`
  return {
    kind: 'online',
    code,
    game,
    title,
    opponents: name,
    at,
    outcome: outcomeOf(result, seat),
    result,
    replayPath: replayPathOf(record),
    resumePath,
    record,
    shareable: result ? record : undefined,
  }
}

export function soloRow(
  { code, game, createdAt: at, result, ownSeat = 0 }: SoloRecord,
  facts: RecordWithFacts = {},
): GameRow {
  const title = useHomeText().t('resume.solo')
  const resumePath = result ? undefined : `/solo/${code}`
  return {
    kind: 'solo',
    code,
    game,
    title,
    at,
    outcome: outcomeOf(result, ownSeat),
    result,
    replayPath: replayPathOf({ code, isSolo: true }),
    resumePath,
    record: facts,
  }
}
