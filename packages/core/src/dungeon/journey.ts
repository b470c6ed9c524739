import { clone } from '../engine/clone'
import { seededRandom } from '../engine/random'
import type { Refusal } from '../protocol/refusal'
import { chanceFor, pickOne } from './chance'
import { finishRound, startRound, verdictOf } from './combat/rounds'
import { restoreHp } from './combat/units'
import type { CommandOf } from './commands'
import { actOf, content } from './content/content'
import { generateMap, reachableNodes } from './map'
import { partyOf } from './party'
import type { Play } from './play'
import { refuseAs } from './refusals'
import { enterNode } from './rooms/enter'
import { winFight } from './rooms/victory'
import type { ReadonlyHero, ReadonlyRun } from './run'
import { hardship, percentOf } from './scaling'

/** The vote of a hero who goes along with the others. */
export const ABSTAINED = ''

export function startAct(play: Play, act: number): void {
  const { run, emit } = play
  const random = seededRandom(run.seeds[act - 1] ?? 0)
  const boss = pickOne(actOf(act).bosses, random) ?? []
  emit({
    type: 'act-started',
    act,
    map: run.mode === 'tutorial' ? clone(content.tutorialMap) : generateMap(random, boss),
  })
  const healing = 100 + hardship(run.ascension, 'actHealing')
  for (const hero of partyOf(run)) restoreHp(play, hero, percentOf(hero.maxHp - hero.hp, healing))
}

export function vote(
  { run, emit }: Play,
  hero: ReadonlyHero,
  { floor, nodeId }: CommandOf<'node-chosen'>,
): Refusal | undefined {
  if (run.stage !== 'map' || floor !== run.floor) return refuseAs('too-late')
  if (hero.prompts.length > 0) return refuseAs('prompt-open')
  const exits = reachableNodes(run)
  if (nodeId === null ? exits.length === 0 : !exits.includes(nodeId)) return refuseAs('out-of-reach')
  emit({ type: 'node-voted', seat: hero.unit, nodeId: nodeId ?? ABSTAINED })
}

/** Most votes win, and chance breaks a tie. */
function electedNode(run: ReadonlyRun): string | undefined {
  const exits = reachableNodes(run)
  const counts = exits.map((nodeId) => run.heroes.filter((hero) => hero?.vote === nodeId).length)
  return pickOne(
    exits.filter((_, index) => counts[index] === Math.max(...counts)),
    chanceFor(run, 'vote'),
  )
}

export function isAwaited(run: ReadonlyRun, hero: ReadonlyHero | null): boolean {
  if (!hero) return false
  if (run.stage === 'fight') return hero.hp > 0 && !hero.hasEndedTurn
  return run.stage === 'map' && (hero.prompts.length > 0 || (hero.vote === null && reachableNodes(run).length > 0))
}

/** Does all that needs no decision, until someone is awaited or the run is over. */
export function advance(play: Play): void {
  const { run, emit } = play
  while (run.stage === 'fight' || run.stage === 'map') {
    const verdict = run.fight && verdictOf(run)
    if (verdict === 'lost') emit({ type: 'run-ended', isWon: false, seed: run.seed })
    else if (run.fight && verdict === 'won') winFight(play, run.fight.kind)
    else if (run.heroes.some((hero) => isAwaited(run, hero))) return
    else if (run.fight) {
      finishRound(play)
      if (!verdictOf(run)) startRound(play, run.fight.round + 1)
    } else {
      const nodeId = electedNode(run)
      if (nodeId === undefined) startAct(play, run.act + 1)
      else enterNode(play, nodeId)
    }
  }
}
