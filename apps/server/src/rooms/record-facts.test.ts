import { describe, expect, it } from 'vitest'
import { hasPostgres } from '../testing/postgres'
import { fixtures, folderWith, loadIntoPostgres, unzipFixture } from '../testing/released-formats'
import { play, startGame, zoneOf } from '../testing/running-game'
import { usePostgres } from '../testing/shared-postgres'
import { startTestServer } from '../testing/test-server'
import { openTestStore } from '../testing/test-store'

const postgres = usePostgres()
const UNKNOWN = { deckName: null, opponentTitle: null, isFirst: null, turnCount: null }
const gamesOf = async (server, player) => (await server.call('GET', '/api/me/games', player)).body.games

it('keeps a running game’s facts up to date, and tells each player only what they saw', async () => {
  const server = await startTestServer()
  const { code, players, clients } = await startGame(server)
  const [mina, joon] = clients
  expect(await gamesOf(server, players[1])).toMatchObject([
    { deckName: 'Tidelight Observatory', deckId: 'sample-2', opponentTitle: null, isFirst: false, turnCount: 1 },
  ])

  await play(mina, { type: 'card-moved', instanceId: zoneOf(mina, 0, 'hand')[0].instanceId, zone: 'frontLine' })
  await play(mina, { type: 'turn-ended', turnNumber: 1 })
  expect(await gamesOf(server, players[1])).toMatchObject([{ opponentTitle: 'EMB', turnCount: 2 }])

  // Consent opens the replay, but the record stays with what was seen in play.
  await play(joon, { type: 'game-conceded' })
  const path = `/api/rooms/${code}/games/1`
  await server.call('PUT', `${path}/consent`, { ...players[1], body: { isGiven: true } })
  const { body, text } = await server.call('GET', path, players[0])
  expect(body).toMatchObject({ canSeeAll: true, deckName: 'Emberwing Caravan', opponentTitle: null, isFirst: true })
  expect(text).not.toMatch(/TID|Tidelight|sample-2/)
})

describe.for(hasPostgres ? ['SQLite', 'PostgreSQL'] : ['SQLite'])('the first release’s records on %s', (engine) => {
  const { name, players, codes } = fixtures.find(({ formats }) => formats.schema === 1)

  async function oldDatabase() {
    const file = unzipFixture(name, 'database.db.gz')
    if (engine === 'SQLite') return { PLAYUNIARE_DATA_DIR: folderWith(file) }
    const url = await (await postgres()).createDatabase()
    await loadIntoPostgres(file, url)
    return { PLAYUNIARE_DATABASE_URL: url }
  }

  /** Overwrites the entry that ended the first game of the rematch's room. Returns what it held. */
  async function rewriteLastEntry(settings, events: string) {
    const { database, close } = await openTestStore(settings)
    const roomCode = codes['cards-rematch']
    const games = database.sql.selectFrom('games').select('endSeq')
    const { endSeq: seq } = await games.where((row) => row.and({ roomCode, gameNumber: 1 })).executeTakeFirstOrThrow()
    const isIt = (row) => row.and({ roomCode, seq })
    const before = await database.sql.selectFrom('log').select('events').where(isIt).executeTakeFirstOrThrow()
    await database.commit((sql) => sql.updateTable('log').set({ events }).where(isIt).execute())
    await close()
    return before.events
  }

  async function minasGames(settings) {
    const server = await startTestServer(settings)
    const games = await gamesOf(server, players.mina)
    await server.stop()
    return games
  }
  const isRewritten = ({ code, gameNumber }) => code === codes['cards-rematch'] && gameNumber === 1

  it('are filled in from their logs, which are then not read again', async () => {
    const settings = await oldDatabase()
    const games = await minasGames(settings)
    const sceneOf = ({ code }) => Object.keys(codes).find((scene) => codes[scene] === code)
    const played = { deckName: '이끼 숲', deckId: null, isFirst: true }
    expect(games.filter(({ game }) => game === 'cards').map((game) => [sceneOf(game), game])).toMatchObject([
      ['cards-open-claim', { ...played, opponentTitle: null, turnCount: 1 }],
      ['cards-claimed-seat', { ...played, opponentTitle: null, turnCount: 1 }],
      ['cards-claimed-seat', { ...played, opponentTitle: 'TID', turnCount: 1 }],
      ['cards-opened-hand', { ...played, opponentTitle: null, turnCount: 1 }],
      ['cards-finished', { ...played, opponentTitle: null, turnCount: 1 }],
      ['cards-rematch', { ...played, opponentTitle: 'TID', turnCount: 3 }],
      ['cards-rematch', { ...played, opponentTitle: 'TID', turnCount: 11 }],
    ])
    expect(games.find(({ game }) => game === 'island')).not.toHaveProperty('deckName')
    await rewriteLastEntry(settings, 'no longer JSON')
    expect(await minasGames(settings)).toEqual(games)
  })

  it('name a title exactly when the player’s own replay shows a card of it', async () => {
    const server = await startTestServer(await oldDatabase())
    const titles = []
    for (const player of [players.mina, players.joon, players.sora]) {
      for (const { game, code, gameNumber, seat, opponentTitle } of await gamesOf(server, player)) {
        if (game !== 'cards') continue
        const { text } = await server.call('GET', `/api/rooms/${code}/games/${gameNumber}/replay`, player)
        const title = seat === 0 ? 'TID' : 'MOS'
        expect(opponentTitle).toBe(text.includes(`/${title}-1-`) ? title : null)
        titles.push(opponentTitle)
      }
    }
    expect(new Set(titles)).toEqual(new Set(['TID', 'MOS', null]))
  })

  it('lose only the facts of a room whose log is damaged, until it is mended', async () => {
    const settings = await oldDatabase()
    const sound = await rewriteLastEntry(settings, '[{"type":"card-mo')
    const damaged = await minasGames(settings)
    expect(damaged.find(isRewritten)).toMatchObject({ ...UNKNOWN, result: { reason: expect.any(String) } })

    await rewriteLastEntry(settings, sound)
    const mended = await minasGames(settings)
    expect(mended.find(isRewritten).deckName).toEqual(expect.any(String))
    const isElsewhere = ({ code }) => code !== codes['cards-rematch']
    expect(damaged.filter(isElsewhere)).toEqual(mended.filter(isElsewhere))
  })
})
