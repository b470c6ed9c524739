import type { TopicValue } from '@/room/record-topics'
import type { GameRow } from './game-rows'

/** A game with what it says on each topic, by the topic's id. */
export interface DescribedGame extends GameRow {
  values: Record<string, TopicValue | undefined>
}

/** The chosen group's key, by the topic's id. */
export type Filters = Record<string, string | undefined>

export interface Tally {
  won: number
  lost: number
  drawn: number
  /** All three together. */
  count: number
}

export interface GameGroup extends Pick<TopicValue, 'key' | 'label' | 'rank'> {
  tally: Tally
}

export function applyFilters(games: readonly DescribedGame[], filters: Filters): DescribedGame[] {
  const chosen = Object.entries(filters).filter(([, key]) => key !== undefined)
  return games.filter(({ values }) => chosen.every(([topicId, key]) => values[topicId]?.key === key))
}

/** A game against oneself is no win and no loss, and neither is one that is unfinished or was closed. */
export function tallyOf(games: readonly GameRow[]): Tally {
  const countOf = (wanted: GameRow['outcome']): number =>
    games.filter(({ kind, outcome }) => kind === 'online' && outcome === wanted).length
  const [won, lost, drawn] = [countOf('won'), countOf('lost'), countOf('draw')]
  return { won, lost, drawn, count: won + lost + drawn }
}

/** Ranked groups keep their order. Among the rest, the most played comes first. */
export function groupsOf(games: readonly DescribedGame[], topicId: string): GameGroup[] {
  const groups = new Map<string, { value: TopicValue; members: DescribedGame[] }>()
  for (const game of games) {
    const value = game.values[topicId]
    if (!value) continue
    const group = groups.get(value.key) ?? { value, members: [] }
    group.members.push(game)
    groups.set(value.key, group)
  }
  return [...groups.values()]
    .map(({ value: { key, label, rank }, members }) => ({ key, label, rank, tally: tallyOf(members) }))
    .sort(
      (one, other) =>
        (one.rank ?? 0) - (other.rank ?? 0) ||
        other.tally.count - one.tally.count ||
        one.label.localeCompare(other.label),
    )
}
