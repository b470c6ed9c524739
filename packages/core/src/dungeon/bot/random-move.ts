import type { Random } from '../../engine/random'
import { shuffled } from '../../engine/random'
import type { Seat } from '../../protocol/room'
import { pickOne } from '../chance'
import type { RunCommand } from '../commands'
import { cardOf } from '../content/content'
import { isAwaited } from '../journey'
import { reachableNodes } from '../map'
import { pickableCards } from '../rooms/gains'
import { canSkip, checkOption, pickActionOf } from '../rooms/options'
import { livingEnemies, type ReadonlyHero, type ReadonlyPrompt, type ReadonlyRun } from '../run'

function fightMoves(view: ReadonlyRun, hero: ReadonlyHero, random: Random): RunCommand[] {
  const { piles, discardRequest, energy, potionIds } = hero
  if (discardRequest) {
    const instanceIds = shuffled(piles.hand, random)
      .slice(0, discardRequest.count)
      .map((card) => card.instanceId)
    return [{ type: 'cards-discarded', instanceIds }]
  }
  const target = pickOne(livingEnemies(view), random)?.unit
  const moves: RunCommand[] = []
  for (const card of piles.hand)
    if ((cardOf(card).cost ?? Infinity) <= energy)
      moves.push({ type: 'card-played', instanceId: card.instanceId, target })
  if (moves.length === 0) moves.push({ type: 'turn-ended', round: view.fight?.round ?? 0, isEnded: true })
  for (const [slot, potionId] of potionIds.entries()) if (potionId) moves.push({ type: 'potion-used', slot, target })
  return moves
}

function promptMoves(view: ReadonlyRun, hero: ReadonlyHero, prompt: ReadonlyPrompt, random: Random): RunCommand[] {
  const { promptId, options } = prompt
  const moves = options.flatMap((option, index): RunCommand[] => {
    if (checkOption(view, hero.unit, index)) return []
    const action = pickActionOf(option)
    return [
      {
        type: 'option-chosen',
        promptId,
        index,
        instanceId: action && pickOne(pickableCards(hero, action), random)?.instanceId,
      },
    ]
  })
  return canSkip(prompt) ? [...moves, { type: 'prompt-skipped', promptId }] : moves
}

/** Any legal move, except that it ends a turn only when no card can be played. */
export function randomMove(view: ReadonlyRun, seat: Seat, random: Random): RunCommand | undefined {
  const hero = view.heroes[seat]
  if (!hero || !isAwaited(view, hero)) return undefined
  if (view.stage === 'fight') return pickOne(fightMoves(view, hero, random), random)
  const [prompt] = hero.prompts
  if (prompt) return pickOne(promptMoves(view, hero, prompt, random), random)
  return { type: 'node-chosen', floor: view.floor, nodeId: pickOne(reachableNodes(view), random) ?? null }
}
