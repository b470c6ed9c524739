import { sumBy } from 'es-toolkit'
import type { Grant, ResourceName } from '../engine/game'
import { typeGuard } from '../engine/type-guard'
import type { Typed } from '../protocol/room'
import { content } from './content/content'
import type { UnlockDefinition } from './content/schemas'
import { eventSchema, type RunEvent } from './events'
import { livingEnemies, partyOf } from './party'
import { type DailyResult, type Profile, type RunRecord, runRecordSchema } from './profile'
import { MAX_ASCENSION, type ReadonlyHero, type ReadonlyOption, type ReadonlyRun } from './run'
import { partingSouls, scoreOf } from './score'

// A profile is a reading of the player's ledger. Keys are stored, so their shapes never change.

export const PROGRESS: ResourceName = { kind: 'dungeon-progress', id: 'own' }
/** Rows whose key starts so hold a `RunRecord`. */
export const RUN_KEY = 'run:'
/** Its row holds a `DailyResult`. A key is held once, so it is the first run of that day to end that counts. */
export const dailyKey = (day: string): string => `daily:${day}`

type Shelf = keyof Profile['codex']
type Row = Omit<Grant, 'seat'>

const mark = (key: string): Row => ({ key, amount: 0 })
const met = (shelf: Shelf, id: string): Row => mark(`met:${shelf}:${id}`)

const isRunEvent = typeGuard(eventSchema)

function metIn(option: ReadonlyOption): Row[] {
  if (option.type === 'card') return [met('cards', option.cardId)]
  if (option.type === 'relic') return [met('relics', option.relicId)]
  return option.type === 'potion' ? [met('potions', option.potionId)] : []
}

function rowsFor(run: ReadonlyRun, hero: ReadonlyHero, event: RunEvent): Row[] {
  if ('seat' in event && event.seat !== hero.unit) return []
  switch (event.type) {
    case 'soul-earned':
      return [{ key: `soul:${run.runId}:${event.act}`, amount: 1 }]
    case 'run-started':
      return [...hero.deck.map(({ cardId }) => met('cards', cardId)), ...hero.relicIds.map((id) => met('relics', id))]
    case 'fight-started':
      return event.enemies.map(({ enemyId }) => met('enemies', enemyId))
    case 'enemy-appeared':
      return [met('enemies', event.enemy.enemyId)]
    case 'enemy-changed':
      return [met('enemies', event.enemyId)]
    case 'prompt-opened':
      return event.prompt.options.flatMap(metIn)
    case 'card-gained':
    case 'card-created':
      return [met('cards', event.card.cardId)]
    case 'relic-gained':
      return [met('relics', event.relicId)]
    case 'potion-gained':
      return [met('potions', event.potionId)]
    default:
      return []
  }
}

function closingRows(run: ReadonlyRun, hero: ReadonlyHero): Row[] {
  const { runId, mode, day, ascension, act, floor, stage, seed } = run
  const { classId, job, souls, deck, relicIds, killer } = hero
  const result: DailyResult = {
    outcome: stage === 'won' || stage === 'lost' ? stage : 'abandoned',
    classId,
    job: job && { ...job },
    act,
    floor,
    partySize: partyOf(run).length,
    score: scoreOf(run, hero).total,
  }
  const record: RunRecord = {
    ...result,
    mode,
    day,
    ascension,
    seed,
    souls: souls + partingSouls(run),
    killer: killer && { ...killer },
    enemyIds: livingEnemies(run).map(({ enemyId }) => enemyId),
    deck: deck.map(({ cardId, isUpgraded }) => ({ cardId, isUpgraded })),
    relicIds: [...relicIds],
  }
  const rows: Row[] = [{ key: RUN_KEY + runId, amount: partingSouls(run), detail: record }]
  if (day !== null) rows.push({ key: dailyKey(day), amount: 0, detail: result })
  if (stage === 'won') rows.push(mark(`won:${runId}`))
  if (stage === 'won' && mode !== 'tutorial') rows.push(mark(`ascension:${Math.min(ascension + 1, MAX_ASCENSION)}`))
  return rows
}

export function grantsFor(run: ReadonlyRun, events: readonly Typed[]): Grant[] {
  const hasEnded = events.some(({ type }) => type === 'game-ended')
  const own = events.filter(isRunEvent)
  return partyOf(run).flatMap((hero) => {
    const rows = [...own.flatMap((event) => rowsFor(run, hero, event)), ...(hasEnded ? closingRows(run, hero) : [])]
    return rows.map((row) => ({ seat: hero.unit, ...row }))
  })
}

export function purchaseOf({ id, price }: UnlockDefinition): Row {
  return { key: `unlock:${id}`, amount: -price }
}

export function readProgress(rows: readonly Row[]): Omit<Profile, 'history' | 'today' | 'runningCode'> {
  const after = (prefix: string): string[] =>
    rows.filter(({ key }) => key.startsWith(prefix)).map(({ key }) => key.slice(prefix.length))
  const bought = after('unlock:')
  return {
    souls: sumBy(rows, ({ amount }) => amount),
    unlockIds: [...content.unlocks.values()].map(({ id }) => id).filter((id) => bought.includes(id)),
    maxAscension: Math.max(0, ...after('ascension:').map(Number)),
    codex: {
      cards: after('met:cards:'),
      enemies: after('met:enemies:'),
      relics: after('met:relics:'),
      potions: after('met:potions:'),
    },
    runCount: after(RUN_KEY).length,
    winCount: after('won:').length,
  }
}

export function readHistory(rows: readonly { detail: unknown; at: number }[]): Profile['history'] {
  return rows.map(({ detail, at }) => ({ ...runRecordSchema.parse(detail), endedAt: at }))
}
