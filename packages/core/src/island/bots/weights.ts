// What the planning bots care about, and how much. Check any change with `playuniare simulate island`.

export const HARD_WEIGHTS = {
  needLumber: 1,
  needBrick: 1,
  needWool: 0.9,
  needGrain: 1.5,
  needOre: 1.4,
  /** What a card from the bank is worth beside one from the dice. */
  tradeWorth: 1,
  /** Points that a unit of economy is worth, for each point still to be scored. */
  growth: 0.03,
  patience: 1.5,
  nearbyLand: 0.15,
  card: 0.6,
  armyCard: 0.25,
  longestRoad: 1.4,
  roadDiscount: 0.9,
  contested: 0.8,
  sideBuy: 1,
  freedPiece: 0.3,
  leadRoad: 0.2,
}
export type Weights = typeof HARD_WEIGHTS

/** Worths are in points. */
export const EXPERT_WEIGHTS = {
  ...HARD_WEIGHTS,
  /** A card in hand that has no use yet. */
  spareCard: 0.12,
  /** The share of its worth that a goal loses with each round of waiting. */
  haste: 0.25,
  /** The goal after the next counts for this much. */
  secondGoal: 0.7,
  /** For each card in a hand that a 7 would halve. */
  sevenRisk: 0.05,
  /** A road that is laid ahead of its goal. */
  roadAhead: 0.08,
  /** Added to the worth of the longest road and of a development card, in proportion to the leader's points. */
  lateRoad: 0.4,
  lateCard: 0.2,
  /** What a trade must bring to be taken, and to be proposed. */
  tradeTaken: 0.3,
  tradeProposed: 0.05,
  /** What monopoly and plenty must bring to be played before a knight, or at all. */
  monopolyBar: 1.2,
  plentyBar: 0.5,
  /** The robber: an opponent's point multiplies their threat by 1 + this. Then a blocked pip, and a card taken from them. */
  threat: 0.3,
  blockedPip: 0.03,
  theft: 0.15,
  /** Set-up: a pip whatever it yields, and a number that the bot does not have yet. */
  pip: 0.2,
  newNumber: 0.2,
}
