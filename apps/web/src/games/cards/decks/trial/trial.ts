import { OPENING_HAND_SIZE, STARTING_LIFE } from '@playuniare/core/cards'
import { type Random, shuffled } from '@playuniare/core/engine'

/** The opening of a game that is played by nobody and stored nowhere. The deck's top card comes first. */
export interface Trial<Card> {
  hand: Card[]
  deck: Card[]
  /** Empty until the first draw, which keeps the hand. */
  life: Card[]
  draws: Card[]
  hasMulliganed: boolean
}

export function dealTrial<Card>(cards: readonly Card[], random: Random): Trial<Card> {
  const deck = shuffled(cards, random)
  const hand = deck.splice(0, OPENING_HAND_SIZE)
  return { hand, deck, life: [], draws: [], hasMulliganed: false }
}

export function canMulligan({ deck, draws, hasMulliganed }: Trial<unknown>): boolean {
  return !hasMulliganed && draws.length === 0 && deck.length > 0
}

/** The new hand is drawn before the old one is shuffled back, so none of its cards comes again. */
export function mulligan<Card>(trial: Trial<Card>, random: Random): Trial<Card> {
  const hand = trial.deck.slice(0, OPENING_HAND_SIZE)
  const deck = shuffled([...trial.deck.slice(OPENING_HAND_SIZE), ...trial.hand], random)
  return { ...trial, hand, deck, hasMulliganed: true }
}

const lifeDue = ({ draws }: Trial<unknown>): number => (draws.length === 0 ? STARTING_LIFE : 0)

export function canDraw(trial: Trial<unknown>): boolean {
  return trial.deck.length > lifeDue(trial)
}

export function draw<Card>(trial: Trial<Card>): Trial<Card> {
  const deck = [...trial.deck]
  const life = [...trial.life, ...deck.splice(0, lifeDue(trial))]
  const draws = [...trial.draws, ...deck.splice(0, 1)]
  return { ...trial, deck, life, draws }
}
