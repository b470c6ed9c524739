import type { GameResult, Room, Seat } from '@playuniare/core/engine'
import type { MatchResult } from '@playuniare/core/protocol'
import { useMatchText } from '../locales/match'
import { useRoomText } from '../locales/room'
import { describeResult } from '../log/describe-room-event'
import { describeMatchResult } from '../match/describe-match'

/** How an ending reads to one viewer. */
export interface Verdict {
  mood: 'won' | 'lost' | 'level'
  title: string
  /** Who won, where the title does not say, and why. */
  details: string[]
  winners: Seat[]
}

interface Viewer {
  seat: Seat | null
  nameOf(seat: Seat): string
}

const { t } = useRoomText()
const matchText = useMatchText()

function judgeGame(result: GameResult, { seat, nameOf }: Viewer): Verdict {
  const { winners, reason } = result
  const outcome = describeResult(result, nameOf)
  const told = { winners, details: [t(`result.reasons.${reason}`)] }
  if (winners.length === 0)
    return {
      ...told,
      mood: reason === 'rules' ? 'lost' : 'level',
      title: reason === 'conceded' ? t('result.over') : outcome,
    }
  if (seat === null) return { ...told, mood: 'won', title: outcome }
  if (winners.includes(seat)) return { ...told, mood: 'won', title: t('result.won') }
  return { winners, mood: 'lost', title: t('result.lost'), details: [outcome, ...told.details] }
}

function judgeMatch(result: MatchResult, lastGame: GameResult, { seat, nameOf }: Viewer): Verdict {
  const { winner, reason } = result
  const outcome = describeMatchResult(result, nameOf)
  const details = [reason === 'games' ? t(`result.reasons.${lastGame.reason}`) : matchText.t(`reasons.${reason}`)]
  if (winner === null) return { winners: [], details, mood: 'level', title: outcome }
  if (seat === null) return { winners: [winner], details, mood: 'won', title: outcome }
  if (winner === seat) return { winners: [winner], details, mood: 'won', title: matchText.t('won') }
  return { winners: [winner], details: [outcome, ...details], mood: 'lost', title: matchText.t('lost') }
}

/** A match's end outranks its last game's, since time or a ruling can make them differ. */
export function verdictOf({ match, isSolo }: Room, result: GameResult, viewer: Viewer): Verdict {
  if (match?.result) return judgeMatch(match.result, result, viewer)
  return judgeGame(result, { seat: isSolo ? null : viewer.seat, nameOf: viewer.nameOf })
}
