import { chanceFor, pickWeighted } from '../chance'
import { enemyOf } from '../content/content'
import { type Effect, STATUSES } from '../content/effects'
import type { Move } from '../content/schemas'
import { isHero, noStatuses, partyOf } from '../party'
import type { Play } from '../play'
import {
  type Enemy,
  FIRST_ENEMY,
  MAX_ENEMIES,
  MAX_HEROES,
  type ReadonlyEnemy,
  type ReadonlyRun,
  type ReadonlyUnit,
} from '../run'
import { enemyHp, forAct, furyRound, levelsUpTo, statusForAct } from '../scaling'
import { takeHarm } from './units'

// How enemies come, go and choose their moves.

const FURY_STRENGTH = 2
const MAX_STREAK = 2

/** The strength that each round of fury gives. */
export const furyOf = ({ act }: ReadonlyRun): number => forAct(FURY_STRENGTH, act)

/** It has no move yet, so one that comes in the middle of a round only acts in the next. */
export function spawn(run: ReadonlyRun, enemyId: string, place: number): Enemy {
  const definition = enemyOf(enemyId)
  const hp = enemyHp(run, definition)
  const statuses = noStatuses()
  for (const given of [
    definition.statuses,
    ...levelsUpTo(run.ascension).map((level) => level.statuses[definition.tier]),
  ])
    for (const status of STATUSES) statuses[status] += statusForAct(status, given?.[status] ?? 0, run.act)
  statuses.strength += forAct(definition.partyStrength[partyOf(run).length - 2] ?? 0, run.act)
  statuses.strength += furyOf(run) * Math.max(0, (run.fight?.round ?? 0) - furyRound(run) + 1)
  return {
    unit: FIRST_ENEMY + place,
    hp,
    maxHp: hp,
    block: statuses.plating,
    statuses,
    freshStatuses: [],
    counters: {},
    enemyId,
    moveId: null,
    streak: 0,
    target: null,
    loot: Array.from({ length: MAX_HEROES }, () => 0),
    hasLeft: false,
  }
}

export function nextMove(run: ReadonlyRun, enemy: ReadonlyEnemy, round: number): Move {
  const { moves, isCyclic } = enemyOf(enemy.enemyId)
  const inOrder = isCyclic ? moves[(moves.findIndex(({ id }) => id === enemy.moveId) + 1) % moves.length] : undefined
  if (inOrder) return inOrder
  const allowed = enemy.streak < MAX_STREAK ? moves : moves.filter(({ id }) => id !== enemy.moveId)
  return pickWeighted(allowed, chanceFor(run, 'intent', enemy.unit, round))
}

/** Nobody comes if every place is taken. */
function bringIn({ run, emit }: Play, enemyId: string, count: number, health: (maxHp: number) => Partial<Enemy>): void {
  for (let place = 0, left = count; place < MAX_ENEMIES && left > 0; place++) {
    if (run.fight?.enemies[place]?.hp) continue
    const enemy = spawn(run, enemyId, place)
    emit({ type: 'enemy-appeared', enemy: { ...enemy, ...health(enemy.maxHp) } })
    left--
  }
}

/** Carries out an effect that only an enemy has. */
export function affectAsEnemy(play: Play, effect: Effect, enemy: ReadonlyEnemy, target: ReadonlyUnit): void {
  const { emit } = play
  const { unit, hp } = enemy
  switch (effect.type) {
    case 'summon':
      return bringIn(play, effect.enemyId, effect.amount, (maxHp) =>
        effect.isWounded ? { hp: Math.ceil(maxHp / 4) } : {},
      )
    case 'split':
      emit({ type: 'enemy-left', unit, cause: 'split' })
      return bringIn(play, effect.enemyId, 2, () => ({ hp, maxHp: hp }))
    case 'change':
      return emit({ type: 'enemy-changed', unit, enemyId: effect.enemyId })
    case 'flee':
      return emit({ type: 'enemy-left', unit, cause: 'fled' })
    case 'perish':
      return void takeHarm(play, enemy, { kind: 'hp-loss', amount: hp })
    case 'steal': {
      if (!isHero(target) || target.gold === 0) return
      const amount = Math.min(effect.amount, target.gold)
      emit({ type: 'gold-stolen', unit, seat: target.unit, amount, gold: target.gold - amount })
    }
  }
}
