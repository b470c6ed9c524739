import { minBy } from 'es-toolkit'
import { chanceFor, pickOne } from '../chance'
import type { Effect, Target } from '../content/effects'
import type { CardDefinition, Move } from '../content/schemas'
import { foesOf, friendsOf, isHero, livingEnemies, livingHeroes, partyOf } from '../party'
import type { Play } from '../play'
import type { Card, ReadonlyEnemy, ReadonlyHero, ReadonlyRun, ReadonlyUnit, UnitId } from '../run'

/** Who causes an effect, and by what. */
export interface Source {
  actor: ReadonlyUnit
  /** The unit that it was aimed at, or that set off its trigger. */
  chosen?: ReadonlyUnit
  card?: Card
  /** Dexterity and the bonuses of attacks count only for a card that is played or lands. */
  moment?: 'play' | 'landing'
}

/** All that a card does, now and when it lands. */
export function allEffectsOf({ effects, landing }: CardDefinition): readonly Effect[] {
  return landing.length > 0 ? [...effects, ...landing] : effects
}

/** What a card or potion with these effects is played at. */
export function aimOf(effects: readonly Effect[]): 'enemy' | 'friend' | undefined {
  if (effects.some(({ target }) => target === 'chosen')) return 'enemy'
  return effects.some(({ target }) => target === 'friend') ? 'friend' : undefined
}

function tauntingFirst<Unit extends ReadonlyUnit>(units: Unit[]): Unit[] {
  const taunting = units.filter(({ statuses }) => statuses.taunt > 0)
  return taunting.length > 0 ? taunting : units
}

/** Whom these effects may be played at; nobody, if they are not aimed. */
export function targetsFor(run: ReadonlyRun, effects: readonly Effect[]): ReadonlyUnit[] {
  const aim = aimOf(effects)
  if (aim === 'friend') return livingHeroes(run)
  return aim === 'enemy' ? tauntingFirst(livingEnemies(run)) : []
}

/** Who is meant by the unit that the player named. An enemy that taunts steps in front of the others. */
export function aimAt(
  run: ReadonlyRun,
  hero: ReadonlyHero,
  effects: readonly Effect[],
  named: UnitId | undefined,
): ReadonlyUnit | undefined {
  const allowed = targetsFor(run, effects)
  if (aimOf(effects) === 'friend') return allowed.find(({ unit }) => unit === named) ?? hero
  if (named === undefined) return allowed.length === 1 ? allowed[0] : undefined
  const isLiving = livingEnemies(run).some(({ unit }) => unit === named)
  return isLiving ? (allowed.find(({ unit }) => unit === named) ?? allowed[0]) : undefined
}

const RANKINGS: Record<Exclude<Move['aim'], 'random' | undefined>, (hero: ReadonlyHero) => number> = {
  weakest: ({ hp }) => hp,
  strongest: ({ hp }) => -hp,
  richest: ({ gold }) => -gold,
}

/** The seat that an enemy's move picks out, if it does and there is a party to pick from. */
export function pickVictim(run: ReadonlyRun, { unit }: ReadonlyEnemy, { aim }: Move, round: number): UnitId | null {
  if (!aim || partyOf(run).length === 1) return null
  const heroes = livingHeroes(run)
  const hero = aim === 'random' ? pickOne(heroes, chanceFor(run, 'aim', unit, round)) : minBy(heroes, RANKINGS[aim])
  return hero?.unit ?? null
}

/** Whom the enemy's move would fall on now: a hero who taunts, or else the one that it picked. Undefined: everyone. */
export function victimOf(run: ReadonlyRun, { target }: ReadonlyEnemy): ReadonlyHero | undefined {
  if (target === null) return undefined
  const heroes = tauntingFirst(livingHeroes(run))
  return heroes.find(({ unit }) => unit === target) ?? heroes[0]
}

export function randomFoe(play: Play, actor: ReadonlyUnit): ReadonlyUnit | undefined {
  const foes = foesOf(play.run, actor)
  if (foes.length < 2 || !isHero(actor)) return foes[0]
  play.hasChance = true
  return play.isPreview ? undefined : pickOne(foes, chanceFor(play.run, 'roll', actor.unit, actor.tally.rolls))
}

const listed = (unit: ReadonlyUnit | undefined): ReadonlyUnit[] => (unit ? [unit] : [])

export function targetsOf(play: Play, target: Target, { actor, chosen }: Source): ReadonlyUnit[] {
  const { run } = play
  switch (target) {
    case 'self':
      return [actor]
    case 'friend':
      return [chosen ?? actor]
    case 'allies':
      return friendsOf(run, actor)
    case 'neediest':
      return listed(minBy(friendsOf(run, actor), ({ hp, maxHp }) => hp / maxHp))
    case 'chosen':
      return chosen || isHero(actor) ? listed(chosen) : livingHeroes(run)
    case 'all':
      return foesOf(run, actor)
    case 'weakest':
      return listed(minBy(foesOf(run, actor), ({ hp }) => hp))
    case 'random':
      return listed(randomFoe(play, actor))
  }
}
