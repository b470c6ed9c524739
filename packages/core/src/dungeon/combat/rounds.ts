import { cardOf } from '../content/content'
import type { StatusId } from '../content/effects'
import { foesOf, livingEnemies, livingHeroes } from '../party'
import { hasPassive, passiveSum } from '../passives'
import type { Play } from '../play'
import {
  type FightKind,
  type ReadonlyEnemy,
  type ReadonlyHero,
  type ReadonlyRun,
  type ReadonlyUnit,
  TURN_DRAW,
  TURN_ENERGY,
} from '../run'
import { furyRound, moveEffects } from '../scaling'
import { landCards, playQueued } from './card-play'
import { furyOf, nextMove, spawn } from './enemies'
import { drawCards, moveCards } from './piles'
import { pickVictim, victimOf } from './targets'
import { fireHook, runEffects, settle } from './triggers'
import { changeBlock, changeEnergy, changeStatus, heal, spendStatus, takeHarm } from './units'

const HALVING: StatusId[] = ['burn', 'chill', 'mark']
const WANING: StatusId[] = [...HALVING, 'weak', 'vulnerable', 'taunt']

const isAlive = (unit: ReadonlyUnit | null): boolean => unit !== null && unit.hp > 0

/** If both sides have died, the party has lost. */
export function verdictOf({ heroes, fight }: ReadonlyRun): 'won' | 'lost' | undefined {
  if (!heroes.some(isAlive)) return 'lost'
  return fight?.enemies.some(isAlive) ? undefined : 'won'
}

/** Nothing more happens once the fight is decided. */
function forEach<Unit extends ReadonlyUnit>(play: Play, units: Unit[], step: (play: Play, unit: Unit) => void): void {
  for (const unit of units) {
    if (unit.hp === 0 || verdictOf(play.run)) continue
    step(play, unit)
    settle(play)
  }
}

/** Lets a status drop by one or by half, unless a foe's passive makes it last. */
function wane(play: Play, unit: ReadonlyUnit, status: StatusId): void {
  const amount = unit.statuses[status]
  if (amount === 0 || unit.hp === 0) return
  const isLasting = foesOf(play.run, unit).some((foe) => hasPassive(play.run, foe, 'lasting', status))
  const halves = HALVING.includes(status)
  if (halves || !isLasting) changeStatus(play, unit, status, halves ? -Math.ceil(amount / (isLasting ? 4 : 2)) : -1)
}

function tickPoison(play: Play, unit: ReadonlyUnit): void {
  takeHarm(play, unit, { kind: 'poison', amount: unit.statuses.poison })
  wane(play, unit, 'poison')
}

function clearBlock(play: Play, unit: ReadonlyUnit): void {
  if (unit.block > 0) changeBlock(play, unit, -Math.max(0, unit.block - passiveSum(play.run, unit, 'keep-block')))
}

function closeTurn(play: Play, unit: ReadonlyUnit): void {
  fireHook(play, unit, 'turn-end')
  if (unit.hp === 0) return
  changeBlock(play, unit, unit.statuses.plating)
  heal(play, unit, unit.statuses.regeneration)
  changeStatus(play, unit, 'regeneration', -1)
  settle(play)
}

function startTurn(play: Play, hero: ReadonlyHero): void {
  const { run } = play
  // What a relic or a job lofts as this turn starts stays up until the next.
  const due = [...hero.piles.aloft]
  if (run.fight?.round === 1) {
    const openers = hero.piles.draw.filter((card) => cardOf(card).isOpener)
    moveCards(play, hero, openers, 'draw', 'top', 'foresee')
    fireHook(play, hero, 'fight-start')
  }
  fireHook(play, hero, 'turn-start')
  if (hero.hp === 0 || verdictOf(run)) return
  changeEnergy(play, hero, TURN_ENERGY + spendStatus(play, hero, 'reserve'))
  drawCards(play, hero, TURN_DRAW + passiveSum(run, hero, 'hand-size'))
  fireHook(play, hero, 'hand-drawn')
  landCards(play, hero, due)
  playQueued(play, hero)
}

export function startRound(play: Play, round: number): void {
  const { run, emit } = play
  emit({ type: 'round-started', round })
  for (const enemy of livingEnemies(run)) {
    if (round >= furyRound(run)) changeStatus(play, enemy, 'strength', furyOf(run))
    const move = nextMove(run, enemy, round)
    emit({ type: 'intent-set', unit: enemy.unit, moveId: move.id, target: pickVictim(run, enemy, move, round) })
  }
  // All at once, or one hero's start could give block to another who then loses it.
  for (const hero of livingHeroes(run)) clearBlock(play, hero)
  forEach(play, livingHeroes(run), startTurn)
}

/** `hand` is the one that the player saw. What is drawn after End turn is kept, and does no harm unseen. */
function endTurn(play: Play, hero: ReadonlyHero, hand: ReadonlyHero['piles']['hand']): void {
  const { run } = play
  closeTurn(play, hero)
  if (verdictOf(run)) return
  for (const card of hand) runEffects(play, cardOf(card).heldEffects, { actor: hero, card })
  const keepsAll = hasPassive(run, hero, 'keep-hand')
  const fading = hand.filter((card) => cardOf(card).isFading)
  const leaving = hand.filter((card) => !keepsAll && !cardOf(card).isRetained && !fading.includes(card))
  moveCards(play, hero, fading, 'hand', 'exhaust', 'turn-end')
  moveCards(play, hero, leaving, 'hand', 'discard', 'turn-end')
  changeEnergy(play, hero, -Math.max(0, hero.energy - passiveSum(run, hero, 'keep-energy')))
}

function act(play: Play, enemy: ReadonlyEnemy): void {
  const { run, emit } = play
  if (enemy.moveId === null) return
  if (enemy.statuses.stun > 0) changeStatus(play, enemy, 'stun', -1)
  else {
    emit({ type: 'enemy-acted', unit: enemy.unit, moveId: enemy.moveId })
    runEffects(play, moveEffects(run, enemy), { actor: enemy, chosen: victimOf(run, enemy) })
  }
  closeTurn(play, enemy)
}

function endRound(play: Play, unit: ReadonlyUnit): void {
  takeHarm(play, unit, { kind: 'burn', amount: unit.statuses.burn })
  for (const status of WANING) if (status === 'burn' || !unit.freshStatuses.includes(status)) wane(play, unit, status)
}

/** From the end of the party's turn to just before its next. Chance has no say in it, so it can be foretold. */
export function finishRound(play: Play): void {
  const { run, emit } = play
  const hands = run.heroes.map((hero) => [...(hero?.piles.hand ?? [])])
  forEach(play, livingHeroes(run), (_, hero) => endTurn(play, hero, hands[hero.unit] ?? []))
  if (verdictOf(run)) return
  emit({ type: 'enemy-phase-started' })
  forEach(play, livingEnemies(run), clearBlock)
  forEach(play, livingEnemies(run), tickPoison)
  forEach(play, livingEnemies(run), act)
  forEach(play, [...livingEnemies(run), ...livingHeroes(run)], endRound)
  forEach(play, livingHeroes(run), tickPoison)
}

export function startFight(play: Play, kind: FightKind, enemyIds: readonly string[]): void {
  play.emit({ type: 'fight-started', kind, enemies: enemyIds.map((enemyId, place) => spawn(play.run, enemyId, place)) })
  startRound(play, 1)
}
