import type { RunEvent } from '../events'
import { evolve } from '../evolve'
import { beginPlay, type Play } from '../play'
import { emptyRun, type Enemy, type Hero, type ReadonlyEnemy, type ReadonlyHero, type ReadonlyRun } from '../run'

function copyHero(hero: ReadonlyHero): Hero {
  const { draw, top, hand, discard, exhaust, powers, inPlay, queued, aloft } = hero.piles
  return {
    ...hero,
    statuses: { ...hero.statuses },
    freshStatuses: [...hero.freshStatuses],
    counters: { ...hero.counters },
    unlockIds: [...hero.unlockIds],
    memories: [],
    deck: [...hero.deck],
    relicIds: [...hero.relicIds],
    potionIds: [...hero.potionIds],
    prompts: [],
    tally: { ...hero.tally },
    piles: {
      draw: [...draw],
      top: [...top],
      hand: [...hand],
      discard: [...discard],
      exhaust: [...exhaust],
      powers: [...powers],
      inPlay: [...inPlay],
      queued: [...queued],
      aloft: [...aloft],
    },
  }
}

function copyEnemy(enemy: ReadonlyEnemy): Enemy {
  const { statuses, freshStatuses, counters, loot } = enemy
  return {
    ...enemy,
    statuses: { ...statuses },
    freshStatuses: [...freshStatuses],
    counters: { ...counters },
    loot: [...loot],
  }
}

/**
 * A copy of the fight to try things on, by the real rules and without the run's seeds. `watch` sees each event first.
 * Cards are shared with the view, since `evolve` replaces a card and never changes one.
 */
export function rehearsal(
  view: ReadonlyRun,
  isPreview: boolean,
  watch?: (event: RunEvent, run: ReadonlyRun) => void,
): Play {
  const { mode, ascension, act, stage, fight } = view
  const run = emptyRun(0)
  Object.assign(run, { mode, ascension, act, stage })
  run.heroes = view.heroes.map((hero) => hero && copyHero(hero))
  run.fight = fight && { ...fight, enemies: fight.enemies.map(copyEnemy) }
  const emit = (event: RunEvent): void => {
    watch?.(event, run)
    evolve(run, event)
  }
  return beginPlay(run, emit, isPreview)
}
