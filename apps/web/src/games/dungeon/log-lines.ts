import {
  actOf,
  cardName,
  content,
  enemyOf,
  FIRST_ENEMY,
  jobName,
  potionOf,
  relicOf,
  type RunEvent,
} from '@playuniare/core/dungeon'
import type { HistoryEntry } from '@playuniare/core/protocol'
import { locale } from '@/platform/locales/i18n'
import type { LogContext, LogLine } from '@/room/log/log-line'
import { runEventsOf, unitOf } from './guards'
import { useDungeonText } from './locales/dungeon'

type Parts = LogLine['parts']

const { t, parts } = useDungeonText()
const HEADINGS: RunEvent['type'][] = ['act-started', 'fight-started', 'round-started']

/** Events name an enemy by its place, so who stood there is read from the start of that fight, if it is loaded. */
function enemyIdsAt(seq: number, { history }: LogContext): string[] {
  const opening = history.findLast(
    (entry) => entry.seq <= seq && entry.events.some(({ type }) => type === 'fight-started'),
  )
  return (opening ? runEventsOf(opening) : []).flatMap((event) =>
    event.type === 'fight-started' ? event.enemies.map(({ enemyId }) => enemyId) : [],
  )
}

function wordsFor(event: RunEvent, enemyIds: string[], { nameOf }: LogContext): Parts | undefined {
  const language = locale.value
  const unit = unitOf(event) ?? 0
  const enemy = content.enemies.get(enemyIds[unit - FIRST_ENEMY] ?? '')
  const name = unit < FIRST_ENEMY ? nameOf(unit) : (enemy?.name[language] ?? t('log.enemy'))
  const gained = (thing: string): Parts => parts('log.gained', { name, thing })
  switch (event.type) {
    case 'act-started':
      return parts('log.act', { act: event.act, title: actOf(event.act).name[language] })
    case 'fight-started':
      return parts('log.fight', {
        names: event.enemies.map(({ enemyId }) => enemyOf(enemyId).name[language]).join(', '),
      })
    case 'round-started':
      return parts('fight.round', { round: event.round })
    case 'card-played':
      return parts('log.played', { name, thing: cardName(event.card, language) })
    case 'enemy-acted': {
      const move = enemy?.moves.find(({ id }) => id === event.moveId)
      return move && parts('log.enemyPlayed', { name, thing: move.name[language] })
    }
    case 'unit-harmed':
      return event.amount > event.blocked
        ? parts('log.harmed', { name, count: event.amount - event.blocked })
        : undefined
    case 'unit-healed':
      return parts('log.healed', { name, count: event.amount })
    case 'unit-died':
      return parts('log.died', { name })
    case 'fight-won':
      return parts('log.won')
    case 'gold-changed':
      return event.change > 0
        ? gained(t('gold', { count: event.change }))
        : parts('log.spent', { name, count: -event.change })
    case 'card-gained':
      return gained(cardName(event.card, language))
    case 'card-removed':
      return parts('log.removed', { name, thing: cardName(event.card, language) })
    case 'card-upgraded':
      return parts('log.upgraded', { name, thing: cardName(event.card, language) })
    case 'relic-gained':
      return gained(relicOf(event.relicId).name[language])
    case 'potion-gained':
      return gained(potionOf(event.potionId).name[language])
    case 'potion-spent':
      return event.isUsed ? parts('log.used', { name, thing: potionOf(event.potionId).name[language] }) : undefined
    case 'job-gained':
      return gained(jobName(event, language))
    case 'soul-earned':
      return gained(t('souls', { count: 1 }))
  }
}

export function logLinesOf(entry: HistoryEntry, context: LogContext): LogLine[] {
  const enemyIds = enemyIdsAt(entry.seq, context)
  return runEventsOf(entry).flatMap((event) => {
    const words = wordsFor(event, enemyIds, context)
    const unit = unitOf(event) ?? FIRST_ENEMY
    const seat = unit < FIRST_ENEMY ? unit : undefined
    return words ? { seat, parts: words, isHeading: HEADINGS.includes(event.type) } : []
  })
}
