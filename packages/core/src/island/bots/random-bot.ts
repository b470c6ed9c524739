import { shuffled } from '../../engine/random'
import { amounts, listCards } from '../resources'
import { legalMoves } from '../rules/legal-moves'
import { anyOf } from './outlook'
import type { Strategy } from './strategy'

export const randomBot: Strategy = {
  takeTurn: ({ island, seat, random }) => anyOf(legalMoves(island, seat), random),
  discard({ hand, player, random }) {
    const cards = amounts()
    for (const resource of shuffled(listCards(hand), random).slice(0, player.mustDiscard)) cards[resource]++
    return { type: 'cards-discarded', cards }
  },
  appraise:
    ({ random }) =>
    () =>
      random.below(2) / 2,
}
