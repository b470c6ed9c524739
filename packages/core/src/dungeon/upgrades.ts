import type { Upgrade } from '../engine/game'
import { actOf, cardOf } from './content/content'
import type { ActMap } from './content/schemas'
import type { RunEvent } from './events'
import { atRest, noStatuses } from './party'
import { type Enemy, type Hero, MAX_HEROES, type Run } from './run'

function upgradeHero(hero: Hero | null): Hero | null {
  if (!hero) return null
  const rest = atRest()
  return {
    ...rest,
    ...hero,
    statuses: { ...rest.statuses, ...hero.statuses },
    piles: { ...rest.piles, ...hero.piles },
    tally: { ...rest.tally, ...hero.tally },
    unlockIds: [],
    memories: [],
    killer: null,
  }
}

function upgradeEnemy(enemy: Enemy): Enemy {
  const loot = Array.from({ length: MAX_HEROES }, () => 0)
  return {
    ...enemy,
    statuses: { ...noStatuses(), ...enemy.statuses },
    counters: {},
    target: null,
    loot,
    hasLeft: false,
  }
}

/** An act had one boss, which is now the first of its two. */
function nameBoss(map: ActMap, act: number): ActMap {
  const boss = map.nodes['boss']
  if (!boss || boss.enemy) return map
  return { ...map, nodes: { ...map.nodes, boss: { ...boss, enemy: actOf(act).bosses[0]?.slice(0, 1) } } }
}

/** Format 2 has enemies' rules, more statuses and piles, and the trail, which begins with the act that the run is in. */
const toFormat2: Upgrade = {
  state: (run: Run): Run => ({
    ...run,
    seed: null,
    isPatient: false,
    heroes: run.heroes.map(upgradeHero),
    map: nameBoss(run.map, run.act),
    trail: run.path.flatMap((id) => run.map.nodes[id] ?? []).map(({ type }) => ({ act: run.act, room: type })),
    fight: run.fight && { ...run.fight, enemies: run.fight.enemies.map(upgradeEnemy) },
  }),
  event(event: RunEvent): RunEvent {
    switch (event.type) {
      case 'run-started':
        return { ...event, setup: { ...event.setup, seed: null }, heroes: event.heroes.map(upgradeHero) }
      case 'act-started':
        return { ...event, map: nameBoss(event.map, event.act) }
      case 'fight-started':
        return { ...event, enemies: event.enemies.map(upgradeEnemy) }
      case 'intent-set':
        return { ...event, target: null }
      case 'card-played':
        return { ...event, cost: event.from === 'hand' ? Number(cardOf(event.card).cost) : 0 }
      case 'run-ended':
        return { ...event, seed: null }
      default:
        return event
    }
  },
}

export const upgrades = [toFormat2]
