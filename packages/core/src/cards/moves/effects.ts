import { clone } from '../../engine/clone'
import { type Refusal, refuse } from '../../protocol/refusal'
import { faceOf, type ReadonlyCard } from '../card'
import type { CommandOf, Destination } from '../commands'
import { type Ask, type Effect, type EffectTarget, MAX_EFFECTS, type ReadonlyEffect } from '../effect'
import type { EventOf } from '../events'
import { MAX_BP_CHANGE } from '../marks'
import {
  cardsIn,
  findCard,
  findOpenCard,
  isOnField,
  MAX_SEAT_CARDS,
  opponentOf,
  type ReadonlySide,
  type ReadonlyTable,
} from '../table'
import { moveCards } from './moving'
import { isRefusal, ownCard, type TableDecision } from './table-decision'
import { transfer } from './transfer'

// An effect only asks. What it asks for is done by the command of the cards' owner, as every move is.

const DESTINATIONS: Partial<Record<Ask['kind'], Destination>> = {
  sideline: { zone: 'sideline' },
  remove: { zone: 'removal' },
  hand: { zone: 'hand' },
  deckTop: { zone: 'deck' },
  deckBottom: { zone: 'deck', toIndex: MAX_SEAT_CARDS },
}

const effectOver = refuse('outdated', 'That effect is over', 'effect-over')
// One answer for a hidden card and for none at all, so that guessing ids teaches nothing.
const noSuchTarget = refuse('outdated', 'A target is not in sight on the table', 'target-gone')

function findTarget({ seats }: ReadonlyTable, instanceId: string): EffectTarget | undefined {
  return seats.flatMap((side, seat) => {
    const card = findOpenCard(side, instanceId)
    return card ? { seat, instanceId, zone: card.zone } : []
  })[0]
}

/** The cards of one side that an effect still points at. */
function aimedCards(side: ReadonlySide, targets: ReadonlyEffect['targets']): ReadonlyCard[] {
  return targets.flatMap(({ instanceId, zone }) => {
    const card = findCard(side, instanceId)
    return card?.zone === zone ? card : []
  })
}

/** Refuses what the asked side could not do as its cards lie now. */
function checkAsk(side: ReadonlySide | undefined, ask: Ask, targets: ReadonlyEffect['targets']): Refusal | undefined {
  if (!side) return refuse('not-allowed', 'There is no opponent to ask', 'no-opponent')
  if (ask.kind === 'randomDiscard') {
    return side.zones.hand.length > 0 ? undefined : refuse('not-allowed', 'The hand is empty', 'empty-hand')
  }
  const cards = aimedCards(side, targets)
  const zone = DESTINATIONS[ask.kind]?.zone
  if (cards.length === 0) return refuse('not-allowed', 'Aim at one of your opponent’s cards', 'no-target')
  if (!zone && !cards.every(isOnField)) return refuse('not-allowed', 'That card is not on the field', 'not-on-field')
  if (zone !== 'deck' && cards.some((card) => card.zone === zone)) {
    return refuse('not-allowed', 'That card is already there', 'already-there')
  }
}

function close(
  { seat, emit }: TableDecision,
  effect: ReadonlyEffect,
  outcome: EventOf<'effect-closed'>['outcome'],
): void {
  emit({ type: 'effect-closed', seat, effect: clone<Effect>(effect), outcome })
}

export function useEffect(decision: TableDecision, command: CommandOf<'effect-used'>): Refusal | undefined {
  const { table, seat, emit } = decision
  const { instanceId, ask = null } = command
  const card = instanceId === undefined ? undefined : ownCard(decision, { instanceId })
  if (card && isRefusal(card)) return card
  const face = card && faceOf(card)
  if (card && !card.isFaceUp && card.zone !== 'hand')
    return refuse('not-allowed', 'Turn the card up first', 'face-down')
  const found = [...new Set(command.targetIds)].map((targetId) => findTarget(table, targetId))
  const targets = found.filter((target) => target !== undefined)
  if (targets.length < found.length) return noSuchTarget
  if (!card && !ask && targets.length === 0) return refuse('invalid-command', 'Name a card, a target or a request')
  const refusal = ask && checkAsk(table.seats[opponentOf(seat)], ask, targets)
  if (refusal) return refusal
  const asking = table.effects.filter((effect) => effect.seat === seat && effect.ask)
  if (asking.length >= MAX_EFFECTS) return refuse('limit-reached', 'Wait for your opponent’s answers', 'too-many-asks')

  // An arrow that asks nothing lasts until its player's next one.
  for (const effect of table.effects) if (effect.seat === seat && !effect.ask) close(decision, effect, 'lapsed')
  if (card?.zone === 'hand') transfer(decision, card, { zone: 'reveal' })
  const source = card && face ? { instanceId: card.instanceId, ...face } : null
  emit({ type: 'effect-used', seat, effect: { effectId: table.lastId + 1, seat, source, targets, ask } })
  if (card && isOnField(card))
    emit({ type: 'card-annotated', seat, instanceId: card.instanceId, marks: { isUsed: true } })
}

function carryOut(decision: TableDecision, ask: Ask, cards: ReadonlyCard[]): void {
  const { seat, side, random, emit } = decision
  const destination = DESTINATIONS[ask.kind]
  if (destination)
    return void moveCards(
      decision,
      cards.map(({ instanceId }) => ({ instanceId })),
      destination,
    )
  if (ask.kind === 'randomDiscard') {
    const card = cardsIn(side.zones.hand)[random.below(side.zones.hand.length)]
    return card && transfer(decision, card, { zone: 'sideline' })
  }
  for (const { instanceId, marks } of cards) {
    if (ask.kind === 'bp') {
      const bpThisTurn = Math.max(-MAX_BP_CHANGE, Math.min((marks?.bpThisTurn ?? 0) + ask.amount, MAX_BP_CHANGE))
      emit({ type: 'card-annotated', seat, instanceId, marks: { bpThisTurn } })
    } else emit({ type: 'card-tapped', seat, instanceId, isTapped: true })
    if (ask.kind === 'lock') emit({ type: 'card-annotated', seat, instanceId, marks: { staysResting: true } })
  }
}

export function answerEffect(
  decision: TableDecision,
  { effectId, isAccepted }: CommandOf<'effect-answered'>,
): Refusal | undefined {
  const { table, seat, side } = decision
  const effect = table.effects.find((open) => open.effectId === effectId)
  if (!effect) return effectOver
  if (!effect.ask || effect.seat === seat) return refuse('not-allowed', 'Nothing was asked of you', 'not-asked')
  const refusal = isAccepted ? checkAsk(side, effect.ask, effect.targets) : undefined
  if (refusal) return refusal
  close(decision, effect, isAccepted ? 'accepted' : 'declined')
  if (isAccepted) carryOut(decision, effect.ask, aimedCards(side, effect.targets))
}

/** Its player may take any effect back. The opponent may put away an arrow that asks nothing of them. */
export function clearEffect(decision: TableDecision, { effectId }: CommandOf<'effect-cleared'>): Refusal | undefined {
  const effect = decision.table.effects.find((open) => open.effectId === effectId)
  if (!effect) return effectOver
  if (effect.ask && effect.seat !== decision.seat) return refuse('not-allowed', 'Accept or decline it', 'answer-needed')
  close(decision, effect, effect.ask ? 'withdrawn' : 'lapsed')
}

/** Ends an effect once the cards that it points at have left, as when their owner moves them by hand. */
export function updateEffects(decision: TableDecision): void {
  const { effects, seats } = decision.table
  for (const effect of effects) {
    if (effect.targets.length === 0 || effect.ask?.kind === 'randomDiscard') continue
    const sides = effect.ask ? seats.filter((_, seat) => seat !== effect.seat) : seats
    if (sides.every((side) => aimedCards(side, effect.targets).length === 0)) close(decision, effect, 'lapsed')
  }
}

/** Arrows end with the turn. A request stays until it is answered, since a turn's last effect may be its end. */
export function lapseArrows(decision: TableDecision): void {
  for (const effect of decision.table.effects) if (!effect.ask) close(decision, effect, 'lapsed')
}
