import { seededRandom } from '@playuniare/core/engine'
import fc from 'fast-check'
import type { Target } from './targets'

const deeplyNested = `${'['.repeat(5000)}${']'.repeat(5000)}`
const awkwardText = fc.oneof(
  fc.string(),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(
    '',
    '\0',
    '\ud83c',
    '__proto__',
    'constructor',
    'toString',
    `' or 1=1 --`,
    '..',
    '%',
    '9'.repeat(30),
    'x'.repeat(3000),
  ),
)
const anyJson = fc.oneof(fc.jsonValue({ maxDepth: 2 }), awkwardText)

/** No field of any command or request takes one of these. */
const wrongValue = fc.oneof(
  anyJson.map((value) => [[value]]),
  fc.constantFrom(-0.5, 1e300, '\0'.repeat(70), 'x'.repeat(20_000)),
)

const ROOM_COMMANDS = [
  { type: 'chat-sent', text: 'hello' },
  { type: 'player-renamed', name: 'Mina' },
  { type: 'undo-requested', fromSeq: 1 },
  { type: 'game-conceded', gameNumber: 1 },
  { type: 'request-answered', requestId: 1, isAccepted: true },
  { type: 'history-requested', beforeSeq: 5, limit: 5 },
]

/** A legal-looking command for a spectator to send; for a player, the same with one field spoiled, or plain junk. */
export function badMessages(target: Target) {
  const command = fc.nat().map((seed) => {
    const random = seededRandom(seed)
    return { ...(ROOM_COMMANDS[random.below(30)] ?? target.someCommand(random)), commandId: `bad-${seed}` }
  })
  const spoiled = fc.tuple(command, fc.nat(), wrongValue).map(([{ type, ...fields }, pick, value]) => {
    const names = Object.keys(fields).filter((name) => type !== 'history-requested' || name !== 'commandId')
    return { sender: 'player', parts: [type, { ...fields, [names[pick % names.length]!]: value }] }
  })
  return fc.oneof(
    { weight: 4, arbitrary: spoiled },
    {
      weight: 1,
      arbitrary: fc
        .tuple(command, anyJson)
        .map(([{ type }, payload]) => ({ sender: 'player', parts: [type, payload] })),
    },
    {
      weight: 1,
      arbitrary: fc.tuple(fc.oneof(awkwardText, fc.nat()), command).map((parts) => ({ sender: 'player', parts })),
    },
    { weight: 1, arbitrary: command.map(({ type, ...fields }) => ({ sender: 'spectator', parts: [type, fields] })) },
  )
}

/** A game's command as it is, or with one number out of all range. */
export function untimelyMessages(target: Target) {
  const extreme = fc.constantFrom(-1, 99, 2 ** 31, Number.MAX_SAFE_INTEGER)
  return fc.tuple(fc.nat(), fc.nat(), extreme).map(([seed, pick, value]) => {
    const { type, ...fields } = target.someCommand(seededRandom(seed))
    const names = Object.entries(fields).flatMap(([name, field]) => (typeof field === 'number' ? [name] : []))
    const name = names[pick % (names.length + 1)]
    return [type, { ...fields, ...(name && { [name]: value }), commandId: `untimely-${seed}` }] as const
  })
}

/** The body of a request for a room like this one, with one option spoiled. */
export function badRooms({ game, options }: { game: string; options: object }) {
  return fc
    .tuple(fc.constantFrom(...Object.keys(options)), wrongValue)
    .map(([name, value]) => ({ game, options: { [name]: value } }))
}

export const badSignals = fc.oneof(
  anyJson,
  fc.record({ type: fc.constantFrom('pointed', 'dragged'), zone: wrongValue, over: anyJson }),
)

/** Below Socket.IO's own parser, where the only answer is to hang up. */
export const badFrames = fc.oneof(
  fc
    .tuple(fc.constantFrom('', '0', '2', '3', '4', '51-', '599-', '2/other,', '21["a",'), awkwardText)
    .map((parts) => parts.join('')),
  fc.constantFrom(
    `2["chat-sent",${deeplyNested}]`,
    '2["disconnect"]',
    '2["error",{}]',
    '2[{}]',
    '2[]',
    `2["${'x'.repeat(300_000)}"]`,
  ),
  fc.uint8Array(),
)

export const badHandshakes = fc.record(
  { room: awkwardText.map((text) => text.toWellFormed()), token: anyJson, role: anyJson },
  { requiredKeys: [] },
)

const ROUTES = [
  'POST /api/players',
  'PATCH /api/me',
  'POST /api/recoveries',
  'POST /api/sessions',
  'PUT /api/sessions/cookie',
  'PUT /api/me/login',
  'DELETE /api/me/sessions/!*',
  'POST /api/rooms',
  'POST /api/decks',
  'POST /api/deck-files',
  'POST /api/client-errors',
  'POST /api/dungeon/unlocks',
  'GET /api/dungeon/leaderboard?day=x*',
  'GET /api/rooms/*',
  'GET /api/rooms/*/games/1',
  'GET /api/rooms/CODE/games/x*',
  'PUT /api/rooms/CODE/games/1/consent',
  'GET /api/rooms/CODE/games/1/replay?viewer=*',
  'GET /api/me/games?before=x*',
  'GET /api/decks/*',
  'PATCH /api/decks/*',
  'DELETE /api/decks/*',
  'GET /card-assets/*',
  'GET /api/thumbnails/*',
  'DELETE /api/*',
  'POST /*',
  'GET /socket.io/?EIO=4&transport=polling&sid=x*',
]
const FIELDS = [
  'name',
  'recoveryCode',
  'game',
  'options',
  'isGiven',
  'cards',
  'unlockId',
  'login',
  'password',
  'oldPassword',
]

export function badRequests(code: string, token: string) {
  const segment = fc.oneof(
    awkwardText.map((text) => encodeURIComponent(text.toWellFormed())),
    fc.constantFrom('%', '%ff', '%00'),
  )
  const body = fc.oneof(
    fc.dictionary(fc.constantFrom(...FIELDS), wrongValue).map((fields) => JSON.stringify(fields)),
    anyJson.map((source) => JSON.stringify({ source })),
    awkwardText,
    fc.constant(deeplyNested),
  )
  const oddHeaders = fc.constantFrom(
    {},
    {},
    {},
    { 'Content-Encoding': 'gzip' },
    { 'Content-Encoding': 'odd' },
    { 'Content-Type': 'text/plain; charset=odd' },
  )
  return fc
    .tuple(fc.constantFrom(...ROUTES), segment, body, oddHeaders, fc.constantFrom(token, token, token, 'wrong', ''))
    .map(([route, text, bodyText, headers, bearer]) => {
      const [method, path] = route
        .replace('CODE', code)
        .replace('*', () => text)
        .split(' ') as [string, string]
      return {
        method,
        path,
        body: method === 'GET' ? undefined : bodyText,
        headers: { ...headers, Authorization: `Bearer ${bearer}` },
      }
    })
}
