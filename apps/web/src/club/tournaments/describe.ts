import type { Happening, MatchView, RoundView, Settings, Standing, TournamentView } from '@playuniare/core/tournament'
import { locale } from '@/platform/locales/i18n'
import { useMatchText } from '@/room/locales/match'
import { useTournamentText } from './locales/tournaments'

const { t, lookUp } = useTournamentText()

export function describeSettings({ format, topCut, bestOf, minutes }: Settings): string[] {
  const match = useMatchText()
  return [
    t(`formats.${format}`),
    ...(topCut ? [t('topCut', { count: topCut })] : []),
    match.t(`bestOf${bestOf}`),
    ...(minutes ? [match.t('minutes', { count: minutes })] : []),
  ]
}

export function describeRound({ number, bracketSize }: Omit<RoundView, 'matches'>): string {
  if (bracketSize === null) return t('round', { number })
  return lookUp(`bracketRounds.${bracketSize}`) ?? t('roundOfSize', { count: bracketSize })
}

/** How far the tournament has come. */
export function describeProgress({ status, isCutShort, rounds, leagueLength }: TournamentView): string {
  const round = rounds.at(-1)
  if (isCutShort) return t('cutShort')
  if (status !== 'running' || !round) return t(`status.${status}`)
  return round.bracketSize ? describeRound(round) : t('roundOf', { number: round.number, count: leagueLength })
}

export function describeState({ state, reason, isDraw }: MatchView): string {
  const words = [isDraw && t('pairings.draw'), lookUp(`pairings.reasons.${reason}`)].filter(Boolean)
  return words.length > 0 ? words.join(' · ') : t(`pairings.states.${state}`)
}

export function formatRecord({ wins, losses, draws }: Standing): string {
  return `${wins}–${losses}–${draws}`
}

export function formatRate(rate: number): string {
  return rate.toLocaleString(locale.value, { style: 'percent', minimumFractionDigits: 1 })
}

export function describeHappening(happening: Happening, nameOf: (playerId: string) => string): string {
  const at = (place: { round: number; table: number | string }, what: string): string =>
    t('log.at', { round: place.round, table: place.table, what })
  switch (happening.type) {
    case 'result-ruled': {
      const { winnerId } = happening
      return at(happening, winnerId === null ? t('log.drawn') : t('log.won', { name: nameOf(winnerId) }))
    }
    case 'no-show-marked':
      return at(happening, t('log.absent', { name: happening.playerIds.map(nameOf).join(', ') }))
    case 'time-added': {
      const { round, table, minutes: count } = happening
      return table === null ? t('log.timeForAll', { round, count }) : at({ round, table }, t('log.time', { count }))
    }
    case 'tables-paired-again':
      return at({ round: happening.round, table: happening.tables.join(', ') }, t('log.pairedAgain'))
    case 'round-withdrawn':
      return t('log.withdrawn', { round: happening.round })
    case 'tournament-ended':
      return t('log.ended')
    default:
      return t(`log.${happening.type}`, { name: nameOf(happening.playerId) || t('log.someone') })
  }
}
