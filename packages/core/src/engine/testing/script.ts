import fc from 'fast-check'
import { expect } from 'vitest'
import { ABANDONED_AFTER_MS } from '../../protocol/limits'
import { seededRandom } from '../random'
import { roomCommandSchema } from '../room-commands'
import { testRoom } from './test-room'

// Random play for the laws. A script is made before the game is known, so fast-check can shrink it; each of its
// choices becomes a step only when its moment comes, from what the player then sees.

const PLAYER_NAMES = ['ann', 'bob', 'cat', 'dan', 'fay', 'gus']
/** How many of a script's steps are meant to disturb a running game. More, and no game would get far. */
const DISTURBANCE_COUNT = 16
const BOT_PAUSE_MS = 2000

const seat = fc.nat(3)
const commandFields = {
  'player-readied': { isReady: fc.constantFrom(true, true, false) },
  'player-renamed': { name: fc.constantFrom('bob', 'ann') },
  'options-changed': { options: fc.constant({}) },
  'chat-sent': { text: fc.constant('hello') },
  'seat-left': { staysHost: fc.boolean() },
  'seat-switched': { seat },
  'seat-freed': { seat },
  'door-changed': { isListed: fc.boolean(), isLocked: fc.boolean(), allowsSpectators: fc.boolean() },
  'player-blocked': { playerId: fc.constantFrom('bob', 'eve') },
  'player-unblocked': { playerId: fc.constantFrom('bob', 'eve') },
  'match-set': { bestOf: fc.constantFrom(1, 3), minutes: fc.constantFrom(null, 1, 30) },
  'bot-seated': { seat, level: fc.constant('easy') },
  'stand-in-requested': { seat },
  'seat-claim-requested': { seat },
  'result-proposed': { winners: fc.subarray([0, 1]) },
  'request-answered': { isAccepted: fc.constantFrom(true, true, true, false) },
}

/** Every command of the room. One that names a request is given the id of an open one when it is sent. */
export const anyRoomCommand = fc.oneof(
  ...roomCommandSchema.options.map(({ shape }) =>
    fc.record({ type: fc.constant(shape.type.value), ...commandFields[shape.type.value] }),
  ),
)

export const DEFAULT_LENGTH = 150
export const lengthOf = (subject) => subject.steps ?? DEFAULT_LENGTH

export function anyScript(meanLength: number) {
  const choice = fc.record({ dice: fc.noShrink(fc.nat()), roomCommand: anyRoomCommand })
  return fc.noBias(fc.array(choice, { maxLength: 2 * meanLength, size: 'max' }))
}

/** That many players and, last among the visitors, a spectator. */
export async function sitDown(game, subject, playerCount, setup) {
  const room = testRoom(game, { resolve: subject.resolve, ...setup })
  const visitors = []
  for (const name of PLAYER_NAMES.slice(0, playerCount)) visitors.push(await room.join(name))
  visitors.push(await room.join('eve', 'spectator'))
  return { game, subject, room, visitors }
}

export const readyingCommands = (subject, seat) => [...subject.opening(seat), { type: 'player-readied', isReady: true }]

/** What would move the room on: a game's command while it runs, and otherwise the way to the next game. */
function onwardSteps({ game, subject, visitors }, random) {
  const watcher = visitors.length - 1
  const { room, view } = visitors.find(({ isAway }) => !isAway) ?? visitors[watcher]
  const awaited = room.status === 'playing' ? game.status(view).awaited : []
  const due = visitors.findIndex(({ seat }) => seat === awaited[random.below(Math.max(awaited.length, 1))])
  const anyone = random.below(40) === 0 ? watcher : random.below(watcher)
  const sender = due !== -1 && random.below(2) === 0 ? due : anyone
  const visitor = visitors[sender]
  // Someone without a seat tries what a player might.
  const player = visitor.seat === null ? (visitors.find(({ seat }) => seat !== null) ?? visitor) : visitor
  const seat = player.seat ?? 0

  if (visitor.isAway || (visitor.seat === null && sender !== watcher && room.status !== 'playing'))
    return [{ sender, isReturning: true }]
  if (room.requests.length > 0 && random.below(2) === 0) {
    const answer = { type: 'request-answered', isAccepted: random.below(4) > 0 }
    return [{ sender, command: random.below(8) === 0 ? { type: 'request-withdrawn' } : answer }]
  }
  if (room.status === 'finished') return [{ sender, command: { type: 'rematch-requested' } }]
  const freeSeat = room.seats.indexOf(null)
  if (room.status === 'lobby' && freeSeat !== -1 && game.autoplay?.bots && random.below(3) === 0)
    return [{ sender, command: { type: 'bot-seated', seat: freeSeat, level: game.autoplay.bots.levels[0] } }]
  if (room.status === 'lobby' && freeSeat !== -1 && game.autoplay?.bots && random.below(8) === 0)
    return [{ sender, command: { type: 'seat-switched', seat: freeSeat } }]
  if (room.status === 'lobby') return readyingCommands(subject, seat).map((command) => ({ sender, command }))
  if (room.seats.some((holder) => holder?.bot) && random.below(4) === 0) return [{ waitMs: BOT_PAUSE_MS }]
  if (random.below(16) === 0) return [{ sender, command: { type: 'undo-requested' } }]
  const command = subject.someCommand(player.view, seat, random)
  return [{ sender, command, signal: subject.someSignal?.(player.view, seat, random) }]
}

/** A room command, after whatever it needs to stand a chance: left to luck, these would never line up. */
function disturbingSteps({ room, visitors }, command, random) {
  const sender = random.below(visitors.length)
  const leave = (isLeaving) =>
    visitors.flatMap((visitor, index) => (isLeaving(visitor, index) ? [{ sender: index, isLeaving: true }] : []))
  const host = Math.max(
    0,
    visitors.findIndex(({ playerId }) => playerId === room.live().room.hostId),
  )
  // A door that stayed shut would leave nobody to check the laws on.
  const letIn = (opening) => [
    { sender: host, command },
    { sender: host, command: opening },
    { sender: visitors.length - 1, isReturning: true },
  ]
  switch (command.type) {
    case 'door-changed':
      return letIn({ ...command, isLocked: false, allowsSpectators: true })
    case 'player-blocked':
      return letIn({ ...command, type: 'player-unblocked' })
    case 'match-set':
      return [{ sender: host, command }]
    case 'game-closed':
      return [...leave((_, index) => index !== sender), { waitMs: ABANDONED_AFTER_MS }, { sender, command }]
    case 'stand-in-requested':
      return [...leave((visitor) => visitor.seat === command.seat), { sender, command }]
    case 'seat-claim-requested': {
      const botSeat = room.live().room.seats.findIndex((holder) => holder?.bot)
      return [{ sender: visitors.length - 1, command: botSeat === -1 ? command : { ...command, seat: botSeat } }]
    }
    default:
      return [{ sender, command }]
  }
}

/** Returns the ack, if the step sent a command. */
export async function playStep({ room, visitors }, { sender, command, signal, waitMs, isLeaving, isReturning }) {
  if (waitMs) return room.wait(waitMs)
  const visitor = visitors[sender]
  if (isLeaving || isReturning) {
    visitor.connection.close()
    visitor.isAway = true
  }
  if (isReturning) {
    const { playerId, role } = visitor
    const back = await room
      .join(playerId, role)
      .catch(() => room.join(playerId, 'spectator'))
      .catch(() => undefined)
    if (!back) return undefined
    back.heard.unshift(...visitor.heard)
    visitors[sender] = Object.assign(back, { role })
  }
  if (!command || visitor.isAway) return undefined
  visitor.connection.signal(signal)
  const ack = await visitor.send({ requestId: visitor.room.requests[0]?.requestId ?? 0, ...command })
  for (const other of visitors) other.isAway ||= other.isDropped
  return ack
}

/**
 * Plays a script, and returns its steps so that they can be played again. `play` may be wrapped to check each step.
 * With `isOneGame`, no time passes, so no bot moves, and the script ends when the lobby opens again.
 */
export async function playScript(table, script, { play = playStep, isOneGame = false } = {}) {
  const played = []
  for (const { dice, roomCommand } of script) {
    const { status } = table.room.live().room
    if (isOneGame && status === 'lobby') break
    const random = seededRandom(dice)
    const isDisturbing =
      status === 'playing' ? random.below(lengthOf(table.subject)) < DISTURBANCE_COUNT : random.below(2) === 0
    const steps = isDisturbing ? disturbingSteps(table, roomCommand, random) : onwardSteps(table, random)
    for (const step of isOneGame ? steps.filter(({ waitMs }) => !waitMs) : steps) {
      played.push(step)
      await play(table, step)
    }
  }
  expect(table.room.faults).toEqual([])
  return played
}
