import type { Seat } from '@playuniare/core/engine'
import type { MatchResult, MatchRules } from '@playuniare/core/protocol'
import { useMatchText } from '../locales/match'

const { t } = useMatchText()

export function describeRules({ bestOf, minutes }: MatchRules): string {
  return [t(`bestOf${bestOf}`), ...(minutes === null ? [] : [t('minutes', { count: minutes })])].join(' · ')
}

export function describeMatchResult({ winner }: MatchResult, nameOf: (seat: Seat) => string): string {
  return winner === null ? t('drawn') : t('winner', { name: nameOf(winner) })
}
