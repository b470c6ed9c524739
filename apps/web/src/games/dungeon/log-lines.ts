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
const ARRIVALS = ['fight-started', 'enemy-appeared', 'enemy-changed']

/** Notes who stands where, since events name an enemy by its place. */
function noteEnemies(enemyIds: string[], event: RunEvent): void {
  if (event.type === 'fight-started') enemyIds.splice(0, Infinity, ...event.enemies.map(({ enemyId }) => enemyId))
  if (event.type === 'enemy-appeared') enemyIds[event.enemy.unit - FIRST_ENEMY] = event.enemy.enemyId
  if (event.type === 'enemy-changed') enemyIds[event.unit - FIRST_ENEMY] = event.enemyId
}

/** It is read from the start of that fight, if that is loaded. */
function enemyIdsBefore(seq: number, { history }: LogContext): string[] {
  const arrivals = history.filter(
    (entry) => entry.seq < seq && entry.events.some(({ type }) => ARRIVALS.includes(type)),
  )
  const opening = arrivals.findLastIndex(({ events }) => events.some(({ type }) => type === 'fight-started'))
  const enemyIds: string[] = []
  for (const event of arrivals.slice(Math.max(0, opening)).flatMap(runEventsOf)) noteEnemies(enemyIds, event)
  return enemyIds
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
    case 'unit-harmed': {
      const count = event.amount - event.blocked
      const cause = content.cards.get(event.cardId ?? '') ?? content.statuses.get(event.kind)
      if (count === 0) return undefined
      return cause
        ? parts('log.harmedBy', { name, count, thing: cause.name[language] })
        : parts('log.harmed', { name, count })
    }
    case 'card-landed':
      return parts('log.landed', { name, thing: cardName(event.card, language) })
    case 'rule-triggered':
      return enemy?.rule && parts('log.enemyPlayed', { name, thing: enemy.rule.name[language] })
    case 'enemy-appeared':
      return parts('log.appeared', { name: enemyOf(event.enemy.enemyId).name[language] })
    case 'enemy-changed':
      return parts('log.changed', { name, thing: enemyOf(event.enemyId).name[language] })
    case 'enemy-left':
      return parts(`log.${event.cause}`, { name })
    case 'gold-stolen':
      return parts('log.stole', { name, count: event.amount })
    case 'max-hp-changed':
      return parts('log.maxHp', { name, count: event.maxHp })
    case 'patience-set':
      return parts(event.isPatient ? 'log.waits' : 'log.goesOn', { name })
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
  const enemyIds = enemyIdsBefore(entry.seq, context)
  return runEventsOf(entry).flatMap((event) => {
    const words = wordsFor(event, enemyIds, context)
    noteEnemies(enemyIds, event)
    const unit = unitOf(event) ?? FIRST_ENEMY
    const seat = unit < FIRST_ENEMY ? unit : undefined
    return words ? { seat, parts: words, isHeading: HEADINGS.includes(event.type) } : []
  })
}
