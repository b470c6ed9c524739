import { sumBy } from 'es-toolkit'
import { countOf, hitDamage } from '../combat/amounts'
import { rehearsal } from '../combat/rehearsal'
import { finishRound } from '../combat/rounds'
import { allEffectsOf, victimOf } from '../combat/targets'
import { RULE_KEY } from '../combat/triggers'
import { cardOf, enemyOf } from '../content/content'
import { STATUSES } from '../content/effects'
import { livingEnemies, livingHeroes } from '../party'
import type { Play } from '../play'
import type { ReadonlyEnemy, ReadonlyHero, ReadonlyRun } from '../run'
import { enemyDamage, moveEffects } from '../scaling'
import { habitsOf, type Outlook } from './outlook'
import { effectsWorth, foeStatusWorth, ownStatusWorth } from './worth'

// The bot tries each move on a copy of the fight, by the real rules, and judges what is left. So it knows every rule of
// an enemy or a relic without being told.

const USUAL_THREAT = { combat: 12, elite: 13, boss: 14 }
export const VICTORY_WORTH = 100
const DEATH_WORTH = -1000

/** How a fight stands for one hero. Guard is kept apart from worth, because only so much of it is needed. */
interface Standing {
  worth: number
  /** By seat: block, less the damage that is on its way. */
  guards: number[]
}

/** The fight as one hero sees it now. */
export interface Battlefield {
  view: ReadonlyRun
  hero: ReadonlyHero
  outlook: Outlook
  standing: Standing
  /** By seat: the damage on its way that block does not cover yet. It is negative where there is block to spare. */
  exposures: number[]
  /** The damage that would win the fight. */
  needed: number
}

/** What a move would bring. */
export interface Yield {
  worth: number
  guard: number
  damage: number
}

const ticksOf = ({ statuses }: ReadonlyEnemy): number => statuses.poison + statuses.snare

const damageToSlay = (enemies: readonly ReadonlyEnemy[]): number => sumBy(enemies, ({ hp, block }) => hp + block)

/** The blockable damage that the enemy is about to deal the hero, by its move and by a countdown that runs out. */
function incoming(run: ReadonlyRun, enemy: ReadonlyEnemy, hero: ReadonlyHero): number {
  if (enemy.moveId === null || enemy.hp <= ticksOf(enemy)) return 0
  let total = 0
  const isAtHero = enemy.statuses.stun === 0 && (victimOf(run, enemy) ?? hero) === hero
  const [attack] = isAtHero ? moveEffects(run, enemy) : []
  if (attack?.type === 'attack' && !attack.isPiercing)
    total += Math.max(0, attack.hits - hero.statuses.evasion) * hitDamage(run, attack.amount, enemy, hero)
  for (const { on, every, effects } of enemyOf(enemy.enemyId).rule?.triggers ?? []) {
    const isDue = on === 'turn-end' && ((enemy.counters[RULE_KEY] ?? 0) + 1) % every === 0
    if (isDue && effects[0]?.type === 'damage') total += enemyDamage(run, effects[0].amount)
  }
  return total
}

/** How much it matters to be rid of the enemy: little for a follower, who leaves with its leader, more for a time bomb. */
function importanceOf(run: ReadonlyRun, { enemyId }: ReadonlyEnemy): number {
  const { triggers = [], passives = [] } = enemyOf(enemyId).rule ?? {}
  if (passives.some(({ type }) => type === 'shelter')) return 1.1
  if (run.fight?.kind !== 'combat' && triggers.some(({ on }) => on === 'leader-died')) return 0.75
  return triggers.some(({ on }) => on === 'turn-end') ? 1.1 : 1
}

function foeWorth(run: ReadonlyRun, enemy: ReadonlyEnemy, outlook: Outlook): number {
  const { hp, block, statuses } = enemy
  const { damage, threat, enemyCount, partySize } = outlook
  let statusWorth = 0
  for (const status of STATUSES)
    if (statuses[status] !== 0) statusWorth += foeStatusWorth(status, statuses[status], outlook)
  // The nearer an enemy is to death, the sooner damage pays off.
  const bulk = hp + block * 0.6 + (enemyCount > 1 ? 5 * partySize * Math.log(1 + hp / (12 * partySize)) : 0)
  const presence = hp > statuses.poison ? threat * 0.7 * partySize : 0
  return (Math.min(statusWorth, hp * damage) - bulk * damage - presence) * importanceOf(run, enemy)
}

function heroWorth(hero: ReadonlyHero, outlook: Outlook): number {
  const { hp, statuses, piles, gold } = hero
  if (hp === 0) return DEATH_WORTH
  let worth = hp + Math.min(hp, 15) + gold * 0.1
  for (const status of STATUSES) if (statuses[status] !== 0) worth += ownStatusWorth(status, statuses[status], outlook)
  for (const card of piles.aloft)
    worth += effectsWorth(cardOf(card).landing, outlook) * Math.min(0.9, 0.5 + outlook.turns)
  return worth
}

/** `foes` are the enemies to be judged, as they now are. Newcomers are left out, or a split would look like a loss. */
function standingOf(run: ReadonlyRun, foes: readonly ReadonlyEnemy[], outlook: Outlook): Standing {
  let worth = 0
  for (const enemy of foes) if (enemy.hp > 0) worth += foeWorth(run, enemy, outlook)
  const guards = run.heroes.map((hero) => {
    if (!hero) return 0
    worth += heroWorth(hero, outlook)
    const { plating, burn } = hero.statuses
    return foes.reduce((guard, enemy) => guard - incoming(run, enemy, hero), hero.block + plating - burn)
  })
  return { worth, guards }
}

/** By seat, from playing the round out. */
function exposuresIn(view: ReadonlyRun, { guards }: Standing): number[] {
  const through = view.heroes.map(() => 0)
  const play = rehearsal(view, true, (event) => {
    if (event.type !== 'unit-harmed' || event.kind === 'poison' || event.kind === 'hp-loss') return
    if (event.unit < through.length) through[event.unit] = (through[event.unit] ?? 0) + event.amount - event.blocked
  })
  finishRound(play)
  return play.run.heroes.map((hero, seat) => {
    const exposure = (through[seat] ?? 0) - (hero?.block ?? 0)
    // Blows that come after a hero's death are not dealt, and must be guarded against all the same.
    return hero?.hp === 0 ? Math.max(exposure, -(guards[seat] ?? 0)) : exposure
  })
}

export function survey(view: ReadonlyRun, hero: ReadonlyHero): Battlefield {
  const foes = livingEnemies(view)
  const partySize = livingHeroes(view).length
  const needed = damageToSlay(foes)
  const outlook: Outlook = {
    turns: Math.min(7, needed / ((7 + 11 * view.act) * partySize)),
    enemyCount: foes.length,
    partySize,
    threat: enemyDamage(view, USUAL_THREAT[view.fight?.kind ?? 'combat']) / Math.max(1.3, foes.length),
    damage: 0.52,
    card: 4.5 + view.act,
    habits: habitsOf(hero),
    count: (count) => (count === 'own-block' ? 12 : countOf(view, count, hero, foes[0])),
  }
  const standing = standingOf(view, foes, outlook)

  return {
    view,
    hero,
    outlook,
    standing,
    exposures: exposuresIn(view, standing),
    needed: foes.length === 1 ? needed : Infinity,
  }
}

/** What new cards and new energy are worth, to a hero who can still use them. */
function meansWorth({ outlook }: Battlefield, before: ReadonlyHero, after: ReadonlyHero, cost: number): number {
  if (after.hasEndedTurn) return 0
  const { card } = outlook
  let worth = (after.energy - before.energy + cost) * card * (after.piles.hand.length > after.energy ? 0.8 : 0.3)
  const hasMade = after.nextInstanceId > before.nextInstanceId
  for (const held of hasMade ? [...after.piles.hand, ...after.piles.draw, ...after.piles.discard] : []) {
    if (held.instanceId < before.nextInstanceId) continue
    const made = cardOf(held)
    worth +=
      made.cost === null || made.kind === 'status' ? card * -0.3 : effectsWorth(allEffectsOf(made), outlook) * 0.9
  }
  const drawn = after.piles.hand.filter(
    (held) => held.instanceId < before.nextInstanceId && !before.piles.hand.includes(held),
  )
  return worth + drawn.length * card * (after.energy > 0 ? 0.35 : 0.05)
}

/** Tries a move that costs so much energy. Chance in it falls as it happens to, not as it will. */
export function yieldOf(field: Battlefield, cost: number, move: (play: Play, hero: ReadonlyHero) => void): Yield {
  const { view, hero, outlook, standing, exposures } = field
  const play = rehearsal(view, false)
  const { run } = play
  const foes = livingEnemies(run)
  const actor = run.heroes[hero.unit]
  if (actor) move(play, actor)
  const after = standingOf(run, foes, outlook)
  const total = { worth: after.worth - standing.worth, guard: 0, damage: 0 }
  for (const member of livingHeroes(view)) {
    const { unit } = member
    const guard = (after.guards[unit] ?? 0) - (standing.guards[unit] ?? 0)
    total.worth += meansWorth(field, member, run.heroes[unit] ?? member, unit === hero.unit ? cost : 0)
    if (unit === hero.unit) total.guard = guard
    else total.worth += guardWorth(member, exposures[unit] ?? 0, guard)
  }
  const left = livingEnemies(run)
  if (left.length === 0) total.worth += VICTORY_WORTH
  // What has split is not slain: its halves are still to be fought.
  else if (foes.some(({ hasLeft }) => hasLeft)) total.worth -= outlook.threat
  if (field.needed < Infinity) total.damage = Math.max(0, field.needed - damageToSlay(left))
  return total
}

function guardWorth({ hp }: ReadonlyHero, exposure: number, guard: number): number {
  const lossOf = (harm: number): number => Math.max(0, harm) + (harm >= hp ? 60 : 0)
  return lossOf(exposure) - lossOf(exposure - guard) + guard * 0.02
}

export function totalWorth({ exposures, hero, needed }: Battlefield, { worth, guard, damage }: Yield): number {
  const isWon = damage >= needed
  return worth + guardWorth(hero, exposures[hero.unit] ?? 0, guard) + (isWon ? VICTORY_WORTH : 0)
}
