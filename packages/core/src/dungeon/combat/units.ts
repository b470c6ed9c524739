import type { StatusId } from '../content/effects'
import type { HarmKind } from '../events'
import type { Play } from '../play'
import { isHero, type ReadonlyHero, type ReadonlyUnit } from '../run'

/** Changes the numbers, and sets off nothing. Returns the HP lost. */
export function takeHarm(
  { emit }: Play,
  target: ReadonlyUnit,
  amount: number,
  kind: HarmKind,
  source: ReadonlyUnit | null,
  isBlockable: boolean,
): number {
  const { unit, hp, block } = target
  const blocked = isBlockable ? Math.min(block, amount) : 0
  const lost = Math.min(hp, amount - blocked)
  emit({
    type: 'unit-harmed',
    unit,
    source: source && source.unit,
    kind,
    amount,
    blocked,
    hp: hp - lost,
    block: block - blocked,
  })
  if (lost === hp) emit({ type: 'unit-died', unit })
  return lost
}

export function restoreHp({ emit }: Play, { unit, hp, maxHp }: ReadonlyUnit, wanted: number): void {
  const amount = Math.min(wanted, maxHp - hp)
  if (amount > 0) emit({ type: 'unit-healed', unit, amount, hp: hp + amount })
}

export function changeBlock({ emit }: Play, { unit, block }: ReadonlyUnit, change: number): void {
  if (change !== 0) emit({ type: 'block-changed', unit, change, block: block + change })
}

export function changeStatus({ run, emit }: Play, target: ReadonlyUnit, status: StatusId, wanted: number): void {
  const before = target.statuses[status]
  const change = status === 'strength' || status === 'dexterity' ? wanted : Math.max(wanted, -before)
  if (change === 0) return
  const isFresh = before === 0 && isHero(target) && run.fight?.phase === 'enemies'
  emit({ type: 'status-changed', unit: target.unit, status, change, amount: before + change, isFresh })
}

export function changeEnergy({ emit }: Play, { unit, energy }: ReadonlyHero, wanted: number): void {
  const change = Math.max(wanted, -energy)
  if (change !== 0) emit({ type: 'energy-changed', seat: unit, change, energy: energy + change })
}
