import { setMaxListeners } from 'node:events'
import {
  cardsIn,
  isTable,
  lookedAt,
  MAX_EFFECT_TARGETS,
  type ReadonlySide,
  type TableCommandInput,
} from '@playuniare/core/cards'
import {
  COMMAND_BURST,
  type Credentials,
  MAX_CHAT_LENGTH,
  MAX_GAME_COMMANDS,
  MAX_HISTORY_PAGE,
  MAX_REPLAY_BYTES,
  MAX_SPECTATORS,
  MAX_UNDO_DEPTH,
} from '@playuniare/core/protocol'
import pMap from 'p-map'
import { largestDeck } from './card-sources'
import { type Line, type Rig, times } from './rig'

/** More log than the server has heap. The game stops just short of a snapshot, where loading and undoing are slowest. */
const LARGE_MOVE_COUNT = 4000
/** All that one address may ask for in a minute. */
const REPLAY_BURST = 120
/** Each replay takes a second or more, so only this many are waited for. */
const REPLAYS_AT_ONCE = 8

interface Table {
  code: string
  players: [Credentials, Credentials]
  lines: [Line, Line]
}

async function sideOf(line: Line): Promise<ReadonlySide> {
  const { view, seat } = await line.look()
  const side = isTable(view) && view.seats[seat ?? 0]
  if (!side) throw new Error('The room has no table')
  return side
}

const idsOf = (cards: ReadonlySide['zones']['hand']): string[] => cardsIn(cards).map(({ instanceId }) => instanceId)
const replayOf = ({ code }: Table, viewer: string): string => `GET /api/rooms/${code}/games/1/replay?viewer=${viewer}`

async function sitDown(rig: Rig, code: string, [host, guest]: Table['players']): Promise<Table> {
  return { code, players: [host, guest], lines: [await rig.connect(host, code), await rig.connect(guest, code)] }
}

/** Two players with the largest decks, who have kept their hands. */
async function deal(rig: Rig): Promise<Table> {
  const players: Table['players'] = [await rig.newPlayer(), await rig.newPlayer()]
  const table = await sitDown(rig, await rig.newRoom(players[0], 'cards', { firstPlayer: 0 }), players)
  const deckId = await rig.ask('deckId', 'POST /api/decks', { ...players[0], body: { source: largestDeck() } })
  for (const line of table.lines) await line.send({ type: 'deck-selected', deckId })
  for (const line of table.lines) await line.send({ type: 'player-readied', isReady: true })
  await table.lines[0].send({ type: 'hand-kept' })
  await table.lines[1].send({ type: 'hand-mulliganed' })
  return table
}

/** Returns a function for the largest move there is: all of a seat's cards, from one zone to another and back. */
async function gather(line: Line): Promise<() => Promise<number>> {
  const { zones } = await sideOf(line)
  const allIn = (zone: string, count: number): object[] => times(count, (index) => ({ from: { zone, index } }))
  const held = (['deck', 'life', 'hand'] as const).flatMap((zone) => allIn(zone, zones[zone].length))
  await line.send({ type: 'cards-moved', cards: held, zone: 'sideline' })
  let [from, to] = ['hand', 'sideline']
  return () => {
    ;[from, to] = [to, from]
    return line.send({ type: 'cards-moved', cards: allIn(from, held.length), zone: to, isShown: true })
  }
}

async function repeat(count: number, move: () => Promise<unknown>): Promise<void> {
  await pMap(times(count, Number), move, { concurrency: COMMAND_BURST })
}

async function watch(rig: Rig, code: string): Promise<Line[]> {
  const spectators = await Promise.all(times(MAX_SPECTATORS, () => rig.newPlayer()))
  return rig.measure(`${MAX_SPECTATORS} spectators connecting at once, one by polling`, () =>
    Promise.all(spectators.map((one, index) => rig.connect(one, code, 'spectator', index ? 'websocket' : 'polling'))),
  )
}

async function finish(rig: Rig, { code, players, lines }: Table): Promise<void> {
  await lines[0].send({ type: 'game-conceded' })
  await rig.call(`PUT /api/rooms/${code}/games/1/consent`, { ...players[1], body: { isGiven: true } })
}

/** Every command of the table, each on as many cards as it takes. */
async function playEveryCommand([line, opponent]: Table['lines']): Promise<void> {
  const play = async (...commands: TableCommandInput[]): Promise<void> => {
    for (const command of commands) await line.send(command)
  }
  const count = (await sideOf(line)).zones.deck.length
  await play({ type: 'turn-started', turnNumber: 1 }, { type: 'action-point-added' }, { type: 'extra-card-drawn' })
  await play({ type: 'action-point-paid' }, { type: 'look-started', kind: 'top', count })
  await play({ type: 'look-reordered', instanceIds: idsOf(lookedAt(await sideOf(line), 0)).reverse() })
  await play({ type: 'look-ended' }, { type: 'look-started', kind: 'search' }, { type: 'look-ended' })
  await play({ type: 'deck-shuffled' }, { type: 'hand-opened', isOpen: true }, { type: 'card-drawn', count: count - 1 })
  await play({ type: 'hand-shown', isShown: true }, { type: 'coin-flipped' }, { type: 'die-rolled' })
  await play({ type: 'life-marked', seat: 0, index: 0, isMarked: true }, { type: 'life-checked' })
  const cards = idsOf((await sideOf(line)).zones.hand).map((instanceId) => ({ instanceId }))
  await play({ type: 'cards-moved', cards, zone: 'frontLine' })
  const [instanceId = '', ...rest] = idsOf((await sideOf(line)).zones.frontLine)
  await play(
    { type: 'cards-tapped', instanceIds: rest, isTapped: true },
    { type: 'cards-stacked', cards: rest.map((id) => ({ instanceId: id })), targetId: instanceId, mode: 'tuck' },
    { type: 'card-annotated', instanceId, marks: { note: 'note', counters: 9 } },
    { type: 'card-tapped', instanceId, isTapped: true },
    { type: 'card-tapped', instanceId, isTapped: false },
    { type: 'phase-set', turnNumber: 1, phase: 'attack' },
    { type: 'attack-declared', instanceId },
  )
  await opponent.send({ type: 'attack-answered', attackId: 1, blockerId: null })
  const targetIds = rest.slice(0, MAX_EFFECT_TARGETS)
  await opponent.send({ type: 'effect-used', targetIds, ask: { kind: 'deckBottom' } })
  await play(
    { type: 'stack-reordered', instanceId, instanceIds: rest.toReversed() },
    { type: 'effect-used', instanceId, targetIds },
    { type: 'effect-cleared', effectId: 3 },
    { type: 'effect-answered', effectId: 2, isAccepted: true },
    { type: 'attack-cleared', attackId: 1 },
    { type: 'card-flipped', from: { zone: 'life', index: 0 }, isFaceUp: true },
    { type: 'card-moved', instanceId, zone: 'sideline' },
    { type: 'turn-ended', turnNumber: 1 },
  )
}

export async function measureCommands(rig: Rig): Promise<void> {
  const { code, lines } = await rig.measure('Dealing two decks of the largest size', () => deal(rig))
  const [line, opponent] = lines
  // They read without parsing, or this one process would fall so far behind that the server dropped its players.
  for (const { socket } of await watch(rig, code)) socket.io.engine.off('data')
  await rig.measure('Every command of the card table at its largest, before them', () => playEveryCommand(lines))
  await rig.measure(`${COMMAND_BURST} signals, chat lines and snapshots at once, before them`, async () => {
    const signal = { type: 'pointed', seat: 0, zone: 'deck' }
    for (let count = 0; count < COMMAND_BURST; count++) line.socket.emit('signal-sent', signal)
    await repeat(COMMAND_BURST, () => line.send({ type: 'chat-sent', text: '말'.repeat(MAX_CHAT_LENGTH) }))
    await repeat(COMMAND_BURST, () => line.look())
  })
  const move = await gather(opponent)
  await rig.measure(`${COMMAND_BURST} of the largest move at once, before them`, () => repeat(COMMAND_BURST, move))
  await rig.measure('A result, a rematch and a new deal, before them', async () => {
    await line.send({ type: 'request-withdrawn', requestId: await line.send({ type: 'result-proposed', winners: [] }) })
    for (const each of lines) await each.send({ type: 'result-proposed', winners: [0] })
    for (const each of lines) await each.send({ type: 'rematch-requested' })
    await line.send({ type: 'player-renamed', name: 'Mina' })
    await line.send({ type: 'options-changed', options: { firstPlayer: 'toss-choice' } })
    for (const each of lines) await each.send({ type: 'player-readied', isReady: true })
    for (const each of lines) await each.attempt({ type: 'first-player-chosen', isFirst: true })
  })
}

/** Returns what is to be measured once the server has been restarted. */
export async function measureLargestEntries(rig: Rig): Promise<() => Promise<void>> {
  const table = await deal(rig)
  const move = await gather(table.lines[0])
  const { seq } = await table.lines[0].look()
  await rig.measure(`A game of ${LARGE_MOVE_COUNT} of the largest move`, () => repeat(LARGE_MOVE_COUNT - seq - 1, move))
  return async () => {
    const { lines } = await rig.measure('Loading it cold, just before a snapshot', () =>
      sitDown(rig, table.code, table.players),
    )
    const { seq: lastSeq } = await lines[0].look()
    const askForHistory = async (line: Line): Promise<void> => {
      const ack = await line.socket.emitWithAck('history-requested', { beforeSeq: lastSeq, limit: MAX_HISTORY_PAGE })
      if (!ack.ok) throw new Error(ack.message)
    }
    await rig.measure('90 pages of its history at once', () => repeat(90, () => askForHistory(lines[0])))
    const spectators = await watch(rig, table.code)
    await rig.measure('A page of its history for each of them at once', () =>
      Promise.all(spectators.map(askForHistory)),
    )
    await rig.measure(`Undoing ${MAX_UNDO_DEPTH} of its moves, before them`, async () => {
      const requestId = await lines[0].send({ type: 'undo-requested', fromSeq: lastSeq - MAX_UNDO_DEPTH + 1 })
      await lines[1].send({ type: 'request-answered', requestId, isAccepted: true })
    })
    await rig.measure('Conceding it, and opening its replay', () => finish(rig, { ...table, lines }))
    await rig.measure(`Its replay, refused as too large, ${REPLAYS_AT_ONCE} times at once`, () =>
      Promise.all(times(REPLAYS_AT_ONCE, () => rig.call(replayOf(table, 'all'), { ...table.players[0], status: 413 }))),
    )
    await rig.measure(`The same ${REPLAY_BURST} times at once, for clients that leave after ten seconds`, () => {
      const call = { ...table.players[0], status: 413, signal: AbortSignal.timeout(10_000) }
      setMaxListeners(2 * REPLAY_BURST, call.signal)
      return Promise.allSettled(times(REPLAY_BURST, () => rig.call(replayOf(table, 'all'), call)))
    })
  }
}

export async function measureLongestGames(rig: Rig): Promise<void> {
  const longest = await deal(rig)
  const { seq } = await longest.lines[0].look()
  await rig.measure(`A game of ${MAX_GAME_COMMANDS} commands`, () =>
    repeat(MAX_GAME_COMMANDS - seq, () => longest.lines[0].send({ type: 'die-rolled' })),
  )

  const fullest = await deal(rig)
  const move = await gather(fullest.lines[0])
  const sizeNow = async (): Promise<number> =>
    Buffer.byteLength(await rig.call(replayOf(fullest, 'seat'), fullest.players[0]))
  const before = await sizeNow()
  await repeat(10, move)
  const after = await sizeNow()
  await repeat(Math.floor((0.98 * MAX_REPLAY_BYTES - after) / ((after - before) / 10)), move)

  for (const [name, table] of Object.entries({ 'Its replay': longest, 'A replay just under the limit': fullest })) {
    await rig.measure(`${name}, ${REPLAYS_AT_ONCE} times at once`, () =>
      Promise.all(
        times(REPLAYS_AT_ONCE, () => rig.call(replayOf(table, 'seat'), { ...table.players[0], isDiscarded: true })),
      ),
    )
  }
  await rig.measure(`Sharing the longest game, and its shared replay ${REPLAYS_AT_ONCE} times at once`, async () => {
    await longest.lines[0].send({ type: 'game-conceded' })
    const [request, body] = [`PUT /api/rooms/${longest.code}/games/1/sharing`, { isAgreed: true }]
    await rig.call(request, { ...longest.players[0], body })
    const shareId = await rig.ask('shareId', request, { ...longest.players[1], body })
    for (const page of [`/r/${shareId}`, `/rooms/${longest.code}`]) await rig.call(`GET ${page}`)
    await Promise.all(times(REPLAYS_AT_ONCE, () => rig.call(`GET /api/replays/${shareId}`, { isDiscarded: true })))
  })
}
