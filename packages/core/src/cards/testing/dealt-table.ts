import { clone } from '../../engine/clone'
import { seededRandom } from '../../engine/random'
import { cardsGame } from '../game'
import { findCard } from '../table'

/** A deck in which every card is different, so that a test can tell them apart. */
export function differentCards(title: string, size = 50) {
  const cards = Array.from({ length: size }, (_, index) => ({
    cardNumber: `T01/${title}-1-${100 + index}`,
    imageFileName: `T01_${title}-1-${100 + index}.png`,
    count: 1,
  }))
  return { name: `${title} deck`, cards, actionPointCards: [] }
}

/** A table with opening hands dealt; seat 0 goes first unless the options say otherwise. */
export function dealtTable({ seed = 1, seatCount = 2, deckSize = 50, options = { firstPlayer: 0 }, from } = {}) {
  const parsedOptions = cardsGame.schemas.options.parse(options)
  const state = from ?? cardsGame.create(parsedOptions, seatCount)
  const random = seededRandom(seed)
  let events = []
  const decision = (seat, resource) => {
    events = []
    const emit = (event) => {
      events.push(event)
      cardsGame.evolve(state, event)
    }
    return { seat, now: 0, random, resource, emit }
  }
  const attempt = (seat, command, resource) =>
    cardsGame.decide(state, cardsGame.schemas.command.parse(command), decision(seat, resource))
  const table = {
    state,
    attempt,
    play(seat, command, resource?) {
      const refusal = attempt(seat, command, resource)
      if (refusal) throw new Error(`${command.type}: ${refusal.message}`)
    },
    zone: (seat, zone) => state.seats[seat].zones[zone],
    ids: (seat, zone) => table.zone(seat, zone).map((card) => card.instanceId),
    cardNumbers: (seat, zone) => table.zone(seat, zone).map((card) => card.cardNumber),
    card: (seat, instanceId) => findCard(state.seats[seat], instanceId),
    view: (viewer) => cardsGame.view(state, viewer),
    /** The last command's events, as a viewer gets them. */
    seenBy: (viewer) => clone(events.map((event) => cardsGame.redact(event, viewer))),
    undoPolicies: () => events.map(cardsGame.undoPolicy),
    /** Plays the first card in hand, and returns its id. */
    put(seat, zone = 'frontLine', fields = {}) {
      const [instanceId] = table.ids(seat, 'hand')
      table.play(seat, { type: 'card-moved', instanceId, zone, ...fields })
      return instanceId
    },
  }
  state.seats.forEach((_, seat) =>
    table.play(seat, { type: 'deck-selected', deckId: 'any' }, differentCards(['ANN', 'BOB'][seat], deckSize)),
  )
  cardsGame.start(state, decision(0), { playerIds: ['ann', 'bob'], options: parsedOptions })
  return table
}

/** The same, with both hands kept and life dealt. */
export function playingTable(setup?) {
  const table = dealtTable(setup)
  table.state.seats.forEach((_, seat) => table.play(seat, { type: 'hand-kept' }))
  return table
}
