import { sumBy } from 'es-toolkit'
import type { Seat } from '../../protocol/room'
import { type Effect, isEnemyOnly, isFriendly } from '../content/effects'
import type { RunEvent } from '../events'
import { heroAt, livingEnemies, livingHeroes, unitAt } from '../party'
import type { Play } from '../play'
import type { ReadonlyEnemy, ReadonlyHero, ReadonlyRun, UnitId } from '../run'
import { moveEffects } from '../scaling'
import { hitDamage } from './amounts'
import { playFromHand, usePotion } from './moves'
import { rehearsal } from './rehearsal'
import { finishRound } from './rounds'
import { victimOf } from './targets'

// Whatever is shown before it happens is found by playing it on a copy, so it cannot differ from the rules.

/** What one unit, enemy or hero, would suffer. */
export interface Harmed {
  unit: UnitId
  /** Each blow before block. */
  hits: number[]
  hpLoss: number
  isLethal: boolean
}

export interface Preview {
  harms: Harmed[]
  /** More may come, at an enemy that chance picks. */
  hasChance: boolean
}

/** Adds up, by unit, the harm in the events that it is shown. */
export function harmTally(): { harms: Harmed[]; watch(event: RunEvent, run: ReadonlyRun): void } {
  const harms: Harmed[] = []
  function watch(event: RunEvent, run: ReadonlyRun): void {
    if (event.type !== 'unit-harmed') return
    const { unit, amount, hp } = event
    const known = harms.find((harmed) => harmed.unit === unit)
    const harmed = known ?? { unit, hits: [], hpLoss: 0, isLethal: false }
    if (!known) harms.push(harmed)
    harmed.hits.push(amount)
    harmed.hpLoss += (unitAt(run, unit)?.hp ?? hp) - hp
    harmed.isLethal ||= hp === 0
  }
  return { harms, watch }
}

function preview(view: ReadonlyRun, seat: Seat, action: (play: Play, hero: ReadonlyHero) => void): Preview {
  const { harms, watch } = harmTally()
  const play = rehearsal(view, true, watch)
  if (view.fight && view.heroes[seat]) action(play, heroAt(play.run, seat))
  return { harms, hasChance: play.hasChance }
}

/** As far as the card's first question, if it asks one. It is empty for a card that cannot be played. */
export function previewCard(view: ReadonlyRun, seat: Seat, instanceId: number, target?: UnitId): Preview {
  return preview(view, seat, (play, hero) => playFromHand(play, hero, { instanceId, target }))
}

export function previewPotion(view: ReadonlyRun, seat: Seat, slot: number, target?: UnitId): Preview {
  return preview(view, seat, (play, hero) => usePotion(play, hero, { slot, target }))
}

export interface Intent {
  unit: UnitId
  moveId: string
  /** The one hero that it picks out of a party. */
  victim: Seat | null
  /** Each blow before block: at the victim, or else at the hero of the seat that was asked about. */
  attack: { blows: number[]; isPiercing: boolean } | null
  block: number
  isBuff: boolean
  isDebuff: boolean
  /** It summons, flees, steals or changes. */
  isSpecial: boolean
  /** It will be stunned, changed or gone before its turn comes. */
  isForestalled: boolean
  /** At their final values; an attack has that of its first blow. */
  effects: Effect[]
}

/** What would happen if everyone ended their turn now. */
export interface Forecast {
  /** Of the enemies that have a move; one that has just come or changed has none. */
  intents: Intent[]
  /** Held cards, burn, poison and enemies' rules included. */
  harms: Harmed[]
}

interface Deed {
  victim: ReadonlyHero | undefined
  blows: number[]
}

function describe(view: ReadonlyRun, enemy: ReadonlyEnemy, own: ReadonlyHero | undefined, deed?: Deed): Intent[] {
  if (enemy.moveId === null) return []
  const victim = deed ? deed.victim : victimOf(view, enemy)
  const printed = moveEffects(view, enemy)
  const attack = printed.find((effect) => effect.type === 'attack')
  // Blows that nobody lives to deal or to take are shown as they would have been.
  const usual = deed?.blows.at(-1) ?? hitDamage(view, attack?.amount ?? 0, enemy, victim ?? own)
  const blows = Array.from({ length: attack?.hits ?? 0 }, (_, hit) => deed?.blows[hit] ?? usual)
  const others = printed.filter((effect) => effect.type !== 'attack' && effect.type !== 'block' && !isEnemyOnly(effect))
  return [
    {
      unit: enemy.unit,
      moveId: enemy.moveId,
      victim: victim?.unit ?? null,
      attack: attack ? { blows, isPiercing: attack.isPiercing } : null,
      block: sumBy(printed, (effect) => (effect.type === 'block' ? effect.amount : 0)),
      isBuff: others.some(({ target }) => isFriendly(target)),
      isDebuff: others.some(({ target }) => !isFriendly(target)),
      isSpecial: printed.some(isEnemyOnly),
      isForestalled: !deed && view.fight?.phase === 'heroes',
      effects: printed.map((effect) => (effect === attack ? { ...attack, amount: blows[0] ?? 0 } : effect)),
    },
  ]
}

/** Attacks on the whole party are told as they fall on that seat's hero; for a spectator or the fallen, on the first. */
export function forecast(view: ReadonlyRun, seat: Seat | null): Forecast {
  const heroes = livingHeroes(view)
  const own = heroes.find(({ unit }) => unit === seat) ?? heroes[0]
  const { harms, watch } = harmTally()
  const deeds = new Map<UnitId, Deed>()
  const play = rehearsal(view, true, (event, run) => {
    watch(event, run)
    if (event.type === 'enemy-acted') {
      const enemy = livingEnemies(run).find(({ unit }) => unit === event.unit)
      deeds.set(event.unit, { victim: enemy && victimOf(run, enemy), blows: [] })
    } else if (event.type === 'unit-harmed' && event.kind === 'attack') {
      const deed = deeds.get(event.source ?? 0)
      if (event.unit === (deed?.victim ?? own)?.unit) deed?.blows.push(event.amount)
    }
  })
  if (view.fight?.phase === 'heroes') finishRound(play)
  return { intents: livingEnemies(view).flatMap((enemy) => describe(view, enemy, own, deeds.get(enemy.unit))), harms }
}
