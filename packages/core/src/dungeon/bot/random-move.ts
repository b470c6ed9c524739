import { type Random, shuffled } from '../../engine/random'
import type { Seat } from '../../protocol/room'
import { pickOne } from '../chance'
import { checkCard, checkPotion } from '../combat/checks'
import { answerTo, openPick } from '../combat/picks'
import { allEffectsOf, targetsFor } from '../combat/targets'
import type { RunCommand } from '../commands'
import { cardOf, potionOf } from '../content/content'
import type { Effect } from '../content/effects'
import { isAwaited } from '../journey'
import { reachableNodes } from '../map'
import { pickableCards } from '../rooms/gains'
import { canSkip, checkOption, pickActionOf } from '../rooms/options'
import type { ReadonlyHero, ReadonlyPrompt, ReadonlyRun, UnitId } from '../run'
import { MAX_PLAYS_A_TURN } from './fighting'

function fightMoves(view: ReadonlyRun, hero: ReadonlyHero, random: Random): RunCommand[] {
  const { unit, piles, potionIds, tally } = hero
  const pick = openPick(hero)
  if (pick) {
    const cards = shuffled(pick.cards, random).slice(0, pick.least + random.below(pick.most - pick.least + 1))
    return [
      answerTo(
        pick,
        cards.map((card) => card.instanceId),
      ),
    ]
  }
  const aim = (effects: readonly Effect[]): UnitId | undefined => pickOne(targetsFor(view, effects), random)?.unit
  const moves: RunCommand[] = []
  for (const card of tally.played < MAX_PLAYS_A_TURN ? piles.hand : [])
    if (!checkCard(view, unit, card.instanceId))
      moves.push({ type: 'card-played', instanceId: card.instanceId, target: aim(allEffectsOf(cardOf(card))) })
  if (moves.length === 0) moves.push({ type: 'turn-ended', round: view.fight?.round ?? 0, isEnded: true })
  for (const [slot, potionId] of potionIds.entries())
    if (potionId && !checkPotion(view, unit, slot))
      moves.push({ type: 'potion-used', slot, target: aim(potionOf(potionId).effects) })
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
