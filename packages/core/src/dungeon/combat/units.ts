import { clamp } from 'es-toolkit'
import { enemyOf } from '../content/content'
import type { StatusId } from '../content/effects'
import { friendsOf, isHero, livingHeroes, partyOf } from '../party'
import { passiveLimit } from '../passives'
import type { Play } from '../play'
import type { HarmKind, ReadonlyHero, ReadonlyUnit } from '../run'
import { isBloodied } from './amounts'

// These change a unit's numbers, and leave notices for its triggers.

// A deck that loops could double a number for ever, and some cards strike once for each point of one.
const MAX_STACK = 999
const MAX_ENERGY = 99

export interface Harm {
  kind: HarmKind
  amount: number
  source?: ReadonlyUnit
  cardId?: string
  isPiercing?: boolean
}

function fall(play: Play, fallen: ReadonlyUnit): void {
  const { run, emit, notices } = play
  emit({ type: 'unit-died', unit: fallen.unit })
  if (isHero(fallen)) return
  for (const hero of partyOf(run)) changeGold(play, hero, fallen.loot[hero.unit] ?? 0)
  notices.push({ unit: fallen, hook: 'died' })
  for (const unit of friendsOf(run, fallen)) {
    notices.push({ unit, hook: 'friend-died' })
    if (enemyOf(fallen.enemyId).tier !== 'normal') notices.push({ unit, hook: 'leader-died' })
  }
  for (const unit of livingHeroes(run)) notices.push({ unit, hook: 'enemy-died' })
}

/** Returns the HP lost. */
export function takeHarm(play: Play, target: ReadonlyUnit, harm: Harm): number {
  const { run, emit, notices } = play
  const { kind, amount, source, cardId, isPiercing } = harm
  const { unit, hp, block } = target
  if (hp === 0 || (amount <= 0 && kind !== 'attack')) return 0
  const isEvaded = kind === 'attack' && target.statuses.evasion > 0
  const isBlockable = !isEvaded && !isPiercing && kind !== 'poison' && kind !== 'hp-loss'
  const spentBlock = isBlockable ? Math.min(block, amount) : 0
  const cap = kind === 'attack' ? passiveLimit(run, target, 'harm-cap') : Infinity
  const through = isEvaded ? 0 : Math.min(amount - spentBlock, cap)
  const lost = Math.min(hp, through)
  const wasBloodied = isBloodied(target)
  emit({
    type: 'unit-harmed',
    unit,
    source: source?.unit ?? null,
    kind,
    amount,
    blocked: amount - through,
    ...(isEvaded && { isEvaded }),
    ...(cardId && { cardId }),
    hp: hp - lost,
    block: block - spentBlock,
  })
  if (isEvaded) changeStatus(play, target, 'evasion', -1)
  if (lost === hp) fall(play, target)
  if (block > 0 && spentBlock === block) notices.push({ unit: target, hook: 'block-broken', subject: source })
  if (lost > 0) notices.push({ unit: target, hook: 'hp-lost' })
  if (!wasBloodied && isBloodied(target)) notices.push({ unit: target, hook: 'bloodied' })
  return lost
}

export function restoreHp({ emit }: Play, { unit, hp, maxHp }: ReadonlyUnit, wanted: number): void {
  const amount = Math.min(wanted, maxHp - hp)
  if (amount > 0) emit({ type: 'unit-healed', unit, amount, hp: hp + amount })
}

export function heal(play: Play, target: ReadonlyUnit, amount: number): void {
  if (target.hp === 0 || amount <= 0) return
  restoreHp(play, target, amount)
  // Even at full HP, or a healer would be punished for playing well.
  play.notices.push({ unit: target, hook: 'healed' })
}

export function changeBlock({ emit, notices }: Play, target: ReadonlyUnit, wanted: number): void {
  const change = Math.min(wanted, MAX_STACK - target.block)
  if (change !== 0) emit({ type: 'block-changed', unit: target.unit, change, block: target.block + change })
  if (change > 0) notices.push({ unit: target, hook: 'block-gained' })
}

export function changeStatus({ run, emit }: Play, target: ReadonlyUnit, status: StatusId, wanted: number): void {
  const before = target.statuses[status]
  const least = status === 'strength' || status === 'dexterity' ? -MAX_STACK : 0
  const change = clamp(before + wanted, least, MAX_STACK) - before
  if (change === 0) return
  // An enemy's taunt is meant for the heroes' next turn, as is whatever it puts on them.
  const isFresh = before === 0 && (isHero(target) || status === 'taunt') && run.fight?.phase === 'enemies'
  emit({ type: 'status-changed', unit: target.unit, status, change, amount: before + change, isFresh })
}

/** Takes all of a status away, and returns how much there was. */
export function spendStatus(play: Play, target: ReadonlyUnit, status: StatusId): number {
  const amount = target.statuses[status]
  if (amount !== 0) changeStatus(play, target, status, -amount)
  return amount
}

export function changeEnergy({ emit }: Play, { unit, energy }: ReadonlyHero, wanted: number): void {
  const change = clamp(wanted, -energy, MAX_ENERGY - energy)
  if (change !== 0) emit({ type: 'energy-changed', seat: unit, change, energy: energy + change })
}

/** Returns the change, which stops at an empty purse. */
export function changeGold({ emit }: Play, { unit, gold }: ReadonlyHero, wanted: number): number {
  const change = Math.max(wanted, -gold)
  if (change !== 0) emit({ type: 'gold-changed', seat: unit, change, gold: gold + change })
  return change
}
