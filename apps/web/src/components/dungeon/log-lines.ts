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
import { useDungeonText } from '@/locales/dungeon'
import { locale } from '@/locales/i18n'
import { useRoomStore } from '@/stores/room'
import { runEventsOf } from './guards'

export interface LogLine {
  text: string
  isHeading: boolean
}

const { t } = useDungeonText()
const HEADINGS: RunEvent['type'][] = ['act-started', 'fight-started', 'round-started']

/** Events name an enemy by its place, so who stood there is read from the start of that fight, if it is loaded. */
function enemyIdsAt(seq: number): string[] {
  const opening = useRoomStore().history.findLast(
    (entry) => entry.seq <= seq && entry.events.some(({ type }) => type === 'fight-started'),
  )
  return (opening ? runEventsOf(opening) : []).flatMap((event) =>
    event.type === 'fight-started' ? event.enemies.map(({ enemyId }) => enemyId) : [],
  )
}

function wordsFor(event: RunEvent, enemyIds: string[]): string | undefined {
  const language = locale.value
  const unit = 'unit' in event ? event.unit : 'seat' in event ? event.seat : 0
  const enemy = content.enemies.get(enemyIds[unit - FIRST_ENEMY] ?? '')
  const name = unit < FIRST_ENEMY ? useRoomStore().nameOf(unit) : (enemy?.name[language] ?? t('log.enemy'))
  const gained = (thing: string): string => t('log.gained', { name, thing })
  switch (event.type) {
    case 'act-started':
      return t('log.act', { act: event.act, name: actOf(event.act).name[language] })
    case 'fight-started':
      return t('log.fight', { names: event.enemies.map(({ enemyId }) => enemyOf(enemyId).name[language]).join(', ') })
    case 'round-started':
      return t('fight.round', { round: event.round })
    case 'card-played':
      return t('log.played', { name, thing: cardName(event.card, language) })
    case 'enemy-acted': {
      const move = enemy?.moves.find(({ id }) => id === event.moveId)
      return move && t('log.enemyPlayed', { name, thing: move.name[language] })
    }
    case 'unit-harmed':
      return event.amount > event.blocked ? t('log.harmed', { name, count: event.amount - event.blocked }) : undefined
    case 'unit-healed':
      return t('log.healed', { name, count: event.amount })
    case 'unit-died':
      return t('log.died', { name })
    case 'fight-won':
      return t('log.won')
    case 'gold-changed':
      return event.change > 0
        ? gained(t('gold', { count: event.change }))
        : t('log.spent', { name, count: -event.change })
    case 'card-gained':
      return gained(cardName(event.card, language))
    case 'card-removed':
      return t('log.removed', { name, thing: cardName(event.card, language) })
    case 'card-upgraded':
      return t('log.upgraded', { name, thing: cardName(event.card, language) })
    case 'relic-gained':
      return gained(relicOf(event.relicId).name[language])
    case 'potion-gained':
      return gained(potionOf(event.potionId).name[language])
    case 'potion-spent':
      return event.isUsed ? t('log.used', { name, thing: potionOf(event.potionId).name[language] }) : undefined
    case 'job-gained':
      return gained(jobName(event, language))
    case 'soul-earned':
      return gained(t('souls', { count: 1 }))
  }
}

export function logLinesOf(entry: HistoryEntry): LogLine[] {
  const enemyIds = enemyIdsAt(entry.seq)
  return runEventsOf(entry).flatMap((event) => {
    const text = wordsFor(event, enemyIds)
    return text ? { text, isHeading: HEADINGS.includes(event.type) } : []
  })
}
