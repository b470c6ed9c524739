import type { Seat } from '../protocol/room'
import {
  type Card,
  FIRST_ENEMY,
  type Hero,
  type Pile,
  PILES,
  type ReadonlyEnemy,
  type ReadonlyHero,
  type ReadonlyRun,
  type ReadonlyUnit,
  type UnitId,
} from './run'

// Who is in a run: its heroes and enemies, and how each starts out.

export function noStatuses(): Hero['statuses'] {
  return {
    strength: 0,
    dexterity: 0,
    weak: 0,
    vulnerable: 0,
    poison: 0,
    thorns: 0,
    burn: 0,
    chill: 0,
    regeneration: 0,
    aim: 0,
    mark: 0,
    snare: 0,
    taunt: 0,
    immunity: 0,
    plating: 0,
    evasion: 0,
    stun: 0,
    echo: 0,
    reserve: 0,
  }
}

/** The part of a hero that only a fight uses, as it is between fights. */
export function atRest(): Pick<Hero, FightField> {
  return {
    block: 0,
    statuses: noStatuses(),
    freshStatuses: [],
    counters: {},
    energy: 0,
    piles: { draw: [], top: [], hand: [], discard: [], exhaust: [], powers: [], inPlay: [], queued: [], aloft: [] },
    hasEndedTurn: false,
    discardRequest: null,
    pickRequest: null,
    tally: { played: 0, attacks: 0, discarded: 0, paid: 0, drawn: 0, rolls: 0 },
  }
}
type FightField =
  | 'block'
  | 'statuses'
  | 'freshStatuses'
  | 'counters'
  | 'energy'
  | 'piles'
  | 'hasEndedTurn'
  | 'discardRequest'
  | 'pickRequest'
  | 'tally'

export function isHero(unit: ReadonlyUnit): unit is ReadonlyHero {
  return unit.unit < FIRST_ENEMY
}

export function heroAt<Member>(run: { readonly heroes: readonly (Member | null)[] }, seat: Seat): Member {
  const hero = run.heroes[seat]
  if (!hero) throw new Error(`Seat ${seat} has no hero`)
  return hero
}

export function partyOf<Member>(run: { readonly heroes: readonly (Member | null)[] }): Member[] {
  return run.heroes.filter((hero) => hero !== null)
}

export function livingHeroes(run: ReadonlyRun): ReadonlyHero[] {
  return run.heroes.filter((hero): hero is ReadonlyHero => hero !== null && hero.hp > 0)
}

export function livingEnemies(run: ReadonlyRun): ReadonlyEnemy[] {
  return run.fight?.enemies.filter((enemy) => enemy.hp > 0) ?? []
}

export function enemyAt(run: ReadonlyRun, unit: UnitId | null | undefined): ReadonlyEnemy | undefined {
  return typeof unit === 'number' && unit >= FIRST_ENEMY ? run.fight?.enemies[unit - FIRST_ENEMY] : undefined
}

export function unitAt(run: ReadonlyRun, unit: UnitId | null | undefined): ReadonlyUnit | undefined {
  if (typeof unit !== 'number') return undefined
  return enemyAt(run, unit) ?? run.heroes[unit] ?? undefined
}

/** The living units on its side, itself among them. */
export function friendsOf(run: ReadonlyRun, unit: ReadonlyUnit): ReadonlyUnit[] {
  return isHero(unit) ? livingHeroes(run) : livingEnemies(run)
}

export function foesOf(run: ReadonlyRun, unit: ReadonlyUnit): ReadonlyUnit[] {
  return isHero(unit) ? livingEnemies(run) : livingHeroes(run)
}

export function pileOf({ piles }: ReadonlyHero, { instanceId }: Card): Pile {
  const pile = PILES.find((name) => piles[name].some((card) => card.instanceId === instanceId))
  if (!pile) throw new Error(`Card ${instanceId} is in no pile`)
  return pile
}
