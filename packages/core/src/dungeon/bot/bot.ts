import { maxBy, sum, sumBy } from 'es-toolkit'
import type { Seat } from '../../protocol/room'
import { totalWeight } from '../chance'
import type { RunCommand } from '../commands'
import { choiceOf, giftOf } from '../content/content'
import type { RoomKind } from '../content/schemas'
import { isAwaited } from '../journey'
import { reachableNodes } from '../map'
import { canSkip, checkOption, pickActionOf } from '../rooms/options'
import type { ReadonlyHero, ReadonlyOption, ReadonlyPrompt, ReadonlyRun } from '../run'
import {
  additionWorth,
  type Appraisal,
  appraise,
  bestPick,
  boonWorth,
  GOLD_WORTH,
  hpWorth,
  relicWorth,
} from './deck-building'
import { fightMove } from './fighting'

const JOB_WORTH = 1000

function optionWorth(appraisal: Appraisal, option: ReadonlyOption, jobId: string | undefined): number {
  switch (option.type) {
    case 'card':
      return additionWorth(appraisal, option)
    case 'relic':
      return relicWorth(appraisal, option.relicId)
    case 'potion':
      return boonWorth(appraisal, { type: 'potion' })
    case 'job':
      return option.jobId === jobId ? JOB_WORTH + 1 : JOB_WORTH
    case 'heal':
      return hpWorth(appraisal.hero, option.amount)
    case 'upgrade':
      return bestPick(appraisal, 'upgrade').worth
    case 'removal':
      return bestPick(appraisal, 'remove').worth
    case 'open':
      return 1
    case 'gift':
      return sumBy(giftOf(option.giftId).boons, (boon) => boonWorth(appraisal, boon))
    case 'story': {
      const { outcomes } = choiceOf(option)
      const total = totalWeight(outcomes)
      return sum(
        outcomes.flatMap(({ weight, boons }) => boons.map((boon) => (boonWorth(appraisal, boon) * weight) / total)),
      )
    }
  }
}

function promptMove(view: ReadonlyRun, hero: ReadonlyHero, prompt: ReadonlyPrompt, jobId?: string): RunCommand {
  const { promptId, options } = prompt
  let move: RunCommand = { type: 'prompt-skipped', promptId }
  if (options.length === 0) return move
  const appraisal = appraise(view, hero)
  const goldWorth = hero.gold > 200 ? GOLD_WORTH / 3 : GOLD_WORTH * 0.6
  let best = canSkip(prompt) ? 0 : -Infinity
  for (const [index, option] of options.entries()) {
    if (checkOption(view, hero.unit, index)) continue
    const worth = optionWorth(appraisal, option, jobId) - option.price * goldWorth
    if (worth <= best) continue
    const action = pickActionOf(option)
    best = worth
    move = { type: 'option-chosen', promptId, index, instanceId: action && bestPick(appraisal, action).instanceId }
  }
  return move
}

function bestExit(view: ReadonlyRun, { hp, maxHp, gold }: ReadonlyHero): string | null {
  const health = hp / maxHp
  const worths: Record<RoomKind, number> = {
    combat: health * 6 - 4,
    elite: health * 30 - 22,
    boss: 0,
    shop: Math.min(8, gold / 25),
    rest: 10 - health * 5,
    treasure: 12,
    event: 4,
  }
  const pathWorth = (nodeId: string): number => {
    const node = view.map.nodes[nodeId]
    if (!node) return 0
    return worths[node.type] + (node.next.length > 0 ? Math.max(...node.next.map(pathWorth)) : 0)
  }
  return maxBy(reachableNodes(view), pathWorth) ?? null
}

/** A competent move, from the view alone, or undefined if the seat is not awaited. It takes the job named, if offered. */
export function botMove(view: ReadonlyRun, seat: Seat, jobId?: string): RunCommand | undefined {
  const hero = view.heroes[seat]
  if (!hero || !isAwaited(view, hero)) return undefined
  if (view.stage === 'fight') return fightMove(view, hero, true)
  const [prompt] = hero.prompts
  return prompt
    ? promptMove(view, hero, prompt, jobId)
    : { type: 'node-chosen', floor: view.floor, nodeId: bestExit(view, hero) }
}

/**
 * For an absent player. Enemies are as strong as the party is large, so it fights; but it does not shop, drink or
 * vote, and it leaves a job, which is offered again, to its player.
 */
export function standInMove(view: ReadonlyRun, seat: Seat): RunCommand | undefined {
  const hero = view.heroes[seat]
  if (!hero || !isAwaited(view, hero)) return undefined
  if (view.stage === 'fight') return fightMove(view, hero, false)
  const [prompt] = hero.prompts
  if (!prompt) return { type: 'node-chosen', floor: view.floor, nodeId: null }
  const isOwnersChoice = prompt.kind === 'shop' || prompt.options.some(({ type }) => type === 'job')
  return isOwnersChoice ? { type: 'prompt-skipped', promptId: prompt.promptId } : promptMove(view, hero, prompt)
}
