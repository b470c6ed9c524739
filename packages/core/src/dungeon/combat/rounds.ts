import { chanceFor, pickWeighted } from '../chance'
import { cardOf, enemyOf } from '../content/content'
import { STATUSES } from '../content/effects'
import type { Move } from '../content/schemas'
import type { Play } from '../play'
import {
  type Enemy,
  type FightKind,
  FIRST_ENEMY,
  livingEnemies,
  livingHeroes,
  noStatuses,
  partyOf,
  type ReadonlyEnemy,
  type ReadonlyHero,
  type ReadonlyRun,
  type ReadonlyUnit,
  TURN_DRAW,
  TURN_ENERGY,
} from '../run'
import { enemyHp, forAct } from '../scaling'
import { moveEffects, statusForAct } from './amounts'
import { playQueued } from './card-play'
import { fireHook, harm, heal, runEffects } from './effects'
import { drawCards, moveCards } from './piles'
import { changeBlock, changeEnergy, changeStatus } from './units'

/** From this round on enemies grow stronger every round, so that no fight lasts for ever. */
export const FURY_ROUND = 12
const FURY_STRENGTH = 2
const MAX_STREAK = 2

const isAlive = (unit: ReadonlyUnit | null): boolean => unit !== null && unit.hp > 0

/** If both sides have died, the party has lost. */
export function verdictOf({ heroes, fight }: ReadonlyRun): 'won' | 'lost' | undefined {
  if (!heroes.some(isAlive)) return 'lost'
  return fight?.enemies.some(isAlive) ? undefined : 'won'
}

function nextMove(run: ReadonlyRun, enemy: ReadonlyEnemy, round: number): Move {
  const { moves, isCyclic } = enemyOf(enemy.enemyId)
  const inOrder = isCyclic ? moves[(round - 1) % moves.length] : undefined
  if (inOrder) return inOrder
  const allowed = enemy.streak < MAX_STREAK ? moves : moves.filter(({ id }) => id !== enemy.moveId)
  return pickWeighted(allowed, chanceFor(run, 'intent', enemy.unit, round))
}

function tickPoison(play: Play, unit: ReadonlyUnit): void {
  harm(play, unit, unit.statuses.poison, 'poison')
  if (unit.hp > 0) changeStatus(play, unit, 'poison', -1)
}

function tickRegeneration(play: Play, unit: ReadonlyUnit): void {
  heal(play, unit, unit.statuses.regeneration)
  if (unit.hp > 0) changeStatus(play, unit, 'regeneration', -1)
}

function startTurn(play: Play, hero: ReadonlyHero, round: number): void {
  if (round === 1) fireHook(play, hero, 'fight-start')
  fireHook(play, hero, 'turn-start')
  if (hero.hp === 0 || verdictOf(play.run)) return
  changeEnergy(play, hero, TURN_ENERGY)
  drawCards(play, hero, TURN_DRAW)
  tickPoison(play, hero)
  playQueued(play, hero)
}

function startRound(play: Play, round: number): void {
  const { run, emit } = play
  emit({ type: 'round-started', round })
  for (const enemy of livingEnemies(run)) {
    if (round >= FURY_ROUND) changeStatus(play, enemy, 'strength', forAct(FURY_STRENGTH, run.act))
    emit({ type: 'intent-set', unit: enemy.unit, moveId: nextMove(run, enemy, round).id })
  }
  // All at once, or one hero's start could give block to another who then loses it.
  for (const hero of livingHeroes(run)) changeBlock(play, hero, -hero.block)
  for (const hero of livingHeroes(run)) startTurn(play, hero, round)
}

function endTurn(play: Play, hero: ReadonlyHero): void {
  fireHook(play, hero, 'turn-end')
  tickRegeneration(play, hero)
  playQueued(play, hero)
  if (verdictOf(play.run)) return
  for (const card of [...hero.piles.hand]) runEffects(play, cardOf(card).heldEffects, hero)
  const leaving = hero.piles.hand.filter((card) => !cardOf(card).isRetained)
  moveCards(play, hero, leaving, 'hand', 'discard', 'turn-end')
  changeEnergy(play, hero, -hero.energy)
}

function endRound(play: Play, unit: ReadonlyUnit): void {
  harm(play, unit, unit.statuses.burn, 'burn')
  if (unit.hp === 0) return
  const { burn, chill, weak, vulnerable } = unit.statuses
  if (burn > 0) changeStatus(play, unit, 'burn', -Math.ceil(burn / 2))
  if (chill > 0 && !unit.freshStatuses.includes('chill')) changeStatus(play, unit, 'chill', -Math.ceil(chill / 2))
  if (weak > 0 && !unit.freshStatuses.includes('weak')) changeStatus(play, unit, 'weak', -1)
  if (vulnerable > 0 && !unit.freshStatuses.includes('vulnerable')) changeStatus(play, unit, 'vulnerable', -1)
}

function act(play: Play, enemy: ReadonlyEnemy): void {
  if (enemy.moveId === null) return
  play.emit({ type: 'enemy-acted', unit: enemy.unit, moveId: enemy.moveId })
  runEffects(play, moveEffects(play.run, enemy), enemy)
  tickRegeneration(play, enemy)
}

/** From the end of the party's turn to the start of its next. Nothing more happens once the fight is decided. */
export function passRound(play: Play): void {
  const { run, emit } = play
  const each = <Unit extends ReadonlyUnit>(units: Unit[], step: (play: Play, unit: Unit) => void): void => {
    for (const unit of units) if (unit.hp > 0 && !verdictOf(run)) step(play, unit)
  }
  each(livingHeroes(run), endTurn)
  if (verdictOf(run)) return
  emit({ type: 'enemy-phase-started' })
  const enemies = livingEnemies(run)
  for (const enemy of enemies) changeBlock(play, enemy, -enemy.block)
  each(enemies, tickPoison)
  each(enemies, act)
  each([...enemies, ...livingHeroes(run)], endRound)
  if (run.fight && !verdictOf(run)) startRound(play, run.fight.round + 1)
}

function spawn(run: ReadonlyRun, enemyId: string, place: number): Enemy {
  const definition = enemyOf(enemyId)
  const hp = enemyHp(run, definition)
  const statuses = noStatuses()
  for (const status of STATUSES) statuses[status] = statusForAct(status, definition.statuses[status] ?? 0, run.act)
  statuses.strength += forAct(definition.partyStrength[partyOf(run).length - 2] ?? 0, run.act)
  return {
    unit: FIRST_ENEMY + place,
    hp,
    maxHp: hp,
    block: 0,
    statuses,
    freshStatuses: [],
    enemyId,
    moveId: null,
    streak: 0,
  }
}

export function startFight(play: Play, kind: FightKind, enemyIds: readonly string[]): void {
  play.emit({ type: 'fight-started', kind, enemies: enemyIds.map((enemyId, place) => spawn(play.run, enemyId, place)) })
  startRound(play, 1)
}
