import { clone } from '../../engine/clone'
import type { Seat } from '../../protocol/room'
import { cardOf, potionOf } from '../content/content'
import type { Effect } from '../content/effects'
import { evolve } from '../evolve'
import { beginPlay, type Play } from '../play'
import {
  enemyAt,
  heroAt,
  livingEnemies,
  livingHeroes,
  type ReadonlyEnemy,
  type ReadonlyHero,
  type ReadonlyRun,
  type Run,
  type UnitId,
} from '../run'
import { hitDamage, moveEffects } from './amounts'
import { playCard } from './card-play'
import { aimAt } from './checks'
import { runEffects } from './effects'

/** What one unit, enemy or hero, would suffer. */
export interface Preview {
  unit: UnitId
  /** Each blow before block. */
  hits: number[]
  hpLoss: number
  isLethal: boolean
}

function rehearse(view: ReadonlyRun, seat: Seat, action: (play: Play, hero: ReadonlyHero) => void): Preview[] {
  const run = clone<Run>(view)
  const previews = new Map<UnitId, Preview>()
  const emit: Play['emit'] = (event) => {
    if (event.type === 'unit-harmed') {
      const { unit, amount, hp } = event
      const { hits = [], hpLoss = 0 } = previews.get(unit) ?? {}
      const before = (enemyAt(run, unit) ?? heroAt(run, unit)).hp
      previews.set(unit, { unit, hits: [...hits, amount], hpLoss: hpLoss + before - hp, isLethal: hp === 0 })
    }
    evolve(run, event)
  }
  if (run.fight && run.heroes[seat]) action(beginPlay(run, emit, true), heroAt(run, seat))
  return [...previews.values()]
}

/** Plays the card on a copy, by the real rules, leaving out whatever depends on chance. */
export function previewCard(view: ReadonlyRun, seat: Seat, instanceId: number, target?: UnitId): Preview[] {
  return rehearse(view, seat, (play, hero) => {
    const card = hero.piles.hand.find((held) => held.instanceId === instanceId)
    if (card) playCard(play, hero, card, aimAt(play.run, target))
  })
}

export function previewPotion(view: ReadonlyRun, seat: Seat, slot: number, target?: UnitId): Preview[] {
  return rehearse(view, seat, (play, hero) => {
    const potionId = hero.potionIds[slot]
    if (potionId) runEffects(play, potionOf(potionId).effects, hero, aimAt(play.run, target))
  })
}

export interface Intent {
  moveId: string
  attack: { amount: number; hits: number; isPiercing: boolean } | null
  block: number
  isBuff: boolean
  isDebuff: boolean
  /** At their final values. */
  effects: Effect[]
}

/** The two as they will stand when the enemy's turn comes, after held cards and earlier enemies have had their say. */
function atItsTurn(view: ReadonlyRun, enemy: ReadonlyEnemy, hero: ReadonlyHero): [ReadonlyEnemy, ReadonlyHero] {
  if (view.fight?.phase !== 'heroes') return [enemy, hero]
  let { strength } = enemy.statuses
  let { vulnerable } = hero.statuses
  for (const effect of hero.piles.hand.flatMap((card) => cardOf(card).heldEffects))
    if (effect.type === 'apply' && effect.status === 'vulnerable' && effect.target === 'self')
      vulnerable += effect.amount
  const earlier = livingEnemies(view).filter(({ unit, hp, statuses }) => unit < enemy.unit && hp > statuses.poison)
  for (const effect of earlier.flatMap((other) => moveEffects(view, other))) {
    if (effect.type !== 'apply' || effect.target === 'self') continue
    if (effect.status === 'strength' && effect.target === 'allies') strength += effect.amount
    if (effect.status === 'vulnerable' && effect.target !== 'allies') vulnerable += effect.amount
  }
  return [
    { ...enemy, statuses: { ...enemy.statuses, strength } },
    { ...hero, statuses: { ...hero.statuses, vulnerable } },
  ]
}

/** What the enemy will do, as it would now strike the hero of that seat (for a spectator, the first hero). */
export function intentOf(view: ReadonlyRun, enemy: ReadonlyEnemy, seat: Seat | null): Intent | null {
  if (enemy.moveId === null || enemy.hp === 0) return null
  const hero = view.heroes[seat ?? -1] ?? livingHeroes(view)[0]
  const [attacker, target] = hero ? atItsTurn(view, enemy, hero) : [enemy, undefined]
  const intent: Intent = { moveId: enemy.moveId, attack: null, block: 0, isBuff: false, isDebuff: false, effects: [] }
  for (const effect of moveEffects(view, enemy)) {
    if (effect.type === 'attack') {
      const amount = hitDamage(effect.amount, attacker, target)
      intent.attack = { amount, hits: effect.hits, isPiercing: effect.isPiercing }
      intent.effects.push({ ...effect, amount })
      continue
    }
    if (effect.type === 'block') intent.block += effect.amount
    else if ('target' in effect && (effect.target === 'self' || effect.target === 'allies')) intent.isBuff = true
    else intent.isDebuff = true
    intent.effects.push(effect)
  }
  return intent
}
