import { shuffled } from '../../engine/random'
import { cardsBeneath } from '../line-layout'
import { cardsIn, fieldCards, lookedAt, PHASES } from '../table'
import { LINES, ZONES } from '../zones'

function chances(view, seat, random) {
  const pick = (items) => items[random.below(Math.max(items.length, 1))]
  const flag = () => random.below(2) === 0
  const maybe = (value) => (random.below(3) === 0 ? value : undefined)
  const side = view.seats[seat]
  const idOf = (cards) => pick(cards)?.instanceId ?? 'nothing'
  const anyId = () => {
    const holder = random.below(20) === 0 ? view.seats[1 - seat] : side
    return idOf(cardsIn(holder.zones[pick(ZONES.filter((zone) => holder.zones[zone].some(Boolean)))] ?? []))
  }
  return {
    pick,
    flag,
    maybe,
    side,
    anyId,
    fieldId: (owner = seat) => idOf(fieldCards(view.seats[owner])),
    position: () => ({ x: random.below(101) / 100, y: 0.5 }),
    name: () =>
      random.below(4) === 0
        ? { from: { zone: pick(['deck', 'life']), index: random.below(4) } }
        : { instanceId: anyId() },
  }
}

/** Mostly legal, with some of every mistake. */
export function someCommand(view, seat, random) {
  const { pick, flag, maybe, side, anyId, fieldId, position, name } = chances(view, seat, random)
  if (view.stage === 'choosing') return { type: 'first-player-chosen', isFirst: flag() }
  if (!side.hasSettledHand && flag()) return { type: pick(['hand-kept', 'hand-mulliganed']) }
  const names = () => Array.from({ length: 1 + random.below(3) }, name)
  const destination = () => ({
    zone: pick([...ZONES, ...LINES, ...LINES]),
    position: maybe(position()),
    toIndex: maybe(random.below(60)),
    isFaceUp: maybe(flag()),
    isTapped: maybe(flag()),
    isAlone: maybe(true),
    isShown: maybe(flag()),
  })
  const turnNumber = view.turn?.number ?? 0
  const attackId = view.attack?.attackId ?? 0
  const effect = pick(view.effects)
  if (effect?.ask && effect.seat !== seat && flag())
    return { type: 'effect-answered', effectId: effect.effectId, isAccepted: random.below(4) > 0 }
  const theirs = view.seats[1 - seat]
  const targetId = () =>
    flag() ? fieldId(1 - seat) : (pick(cardsIn(theirs.zones[pick(ZONES)]))?.instanceId ?? anyId())
  const kind = pick(['sideline', 'remove', 'hand', 'deckTop', 'deckBottom', 'rest', 'lock', 'bp', 'randomDiscard'])
  const use = () => ({
    type: 'effect-used',
    instanceId: pick([fieldId(), anyId(), undefined]),
    targetIds: Array.from({ length: random.below(3) }, targetId),
    ask: random.below(4) > 0 ? { kind, amount: -1000 } : undefined,
  })
  const reorder = () => {
    const top = pick(fieldCards(side).filter((card) => cardsBeneath(side, card).length > 0))
    const instanceIds = top ? shuffled(cardsBeneath(side, top), random).map((card) => card.instanceId) : []
    return { type: 'stack-reordered', instanceId: top?.instanceId ?? fieldId(), instanceIds }
  }
  const move = () => ({ type: 'card-moved', ...name(), ...destination() })
  const stack = () => ({
    type: 'cards-stacked',
    cards: flag() ? [name()] : names(),
    targetId: fieldId(),
    mode: pick(['raid', 'tuck', 'tuck', 'swap', 'replace']),
  })
  return pick([
    ...[move, move, move, move, move, move, stack, stack, stack, reorder, use, use, use],
    () => ({ type: pick(['effect-answered', 'effect-cleared']), effectId: effect?.effectId ?? 0, isAccepted: true }),
    () => ({ type: 'cards-moved', cards: names(), ...destination() }),
    () => ({ type: 'card-drawn', count: pick([1, 1, 2, 60]) }),
    () => ({ type: 'card-flipped', ...name(), isFaceUp: flag() }),
    () => ({ type: 'card-tapped', instanceId: anyId(), isTapped: flag() }),
    () => ({ type: 'cards-tapped', instanceIds: [fieldId(), fieldId()], isTapped: flag() }),
    () => ({
      type: 'card-annotated',
      instanceId: fieldId(),
      isTapped: maybe(flag()),
      marks: pick([
        { bpThisTurn: 1000 },
        { bpUntilNextTurn: -500 },
        { staysResting: true },
        { grants: [{ keyword: 'impact', until: pick(['thisTurn', 'untilNextTurn']) }] },
        { counters: 2, note: '<b>' },
      ]),
    }),
    () => ({
      type: 'look-started',
      kind: pick(['top', 'top', 'top', 'top', 'bottom', 'bottom', 'life', 'search']),
      count: 1 + random.below(5),
    }),
    () => ({
      type: 'look-reordered',
      instanceIds: shuffled(lookedAt(side, seat), random).map((card) => card.instanceId),
    }),
    () => ({ type: 'hand-shown', isShown: random.below(3) === 0 }),
    () => ({ type: 'hand-opened', isOpen: flag() }),
    () => ({ type: pick(['deck-shuffled', 'look-ended']) }),
    () => ({
      type: pick(['action-point-added', 'action-point-paid', 'extra-card-drawn', 'coin-flipped', 'die-rolled']),
    }),
    () => ({ type: 'turn-started', turnNumber }),
    () => ({ type: 'turn-ended', turnNumber, removedIds: maybe([anyId()]) }),
    () => ({ type: 'phase-set', turnNumber, phase: pick(PHASES) }),
    () => ({ type: 'attack-declared', instanceId: fieldId(), targetId: maybe(fieldId(1 - seat)) }),
    () => ({ type: 'attack-answered', attackId, blockerId: flag() ? fieldId() : null }),
    () => ({ type: 'attack-cleared', attackId }),
    () => ({ type: 'life-marked', seat: random.below(2), index: random.below(8), isMarked: random.below(4) > 0 }),
    () => ({ type: 'life-checked' }),
  ])()
}

export function someSignal(view, seat, random) {
  const { pick, flag, anyId, position } = chances(view, seat, random)
  const place = { seat: random.below(2), zone: pick(ZONES) }
  if (flag()) return { type: 'dragged', instanceId: anyId(), over: { ...place, position: position() } }
  return { type: 'pointed', ...place, instanceId: anyId(), index: random.below(7) }
}
