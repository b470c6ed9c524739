import { MAX_NOTICE_LENGTH } from '@playuniare/core/protocol'
import { type Rig, times } from './rig'

export const OWNER_PASSWORD = 'keys of the shop'
const LISTED_ROOMS = 500
const PLAYER_ROOMS = 100

/** Run it late, when the lists of players and rooms are long and the database is large. */
export async function measureClub(rig: Rig): Promise<void> {
  const [owner, player] = [await rig.newPlayer(), await rig.newPlayer()]
  const { token } = owner
  const withPassword = { token, body: { password: OWNER_PASSWORD } }
  const codes: string[] = []
  while (codes.length < LISTED_ROOMS) {
    codes.push(await rig.ask('code', 'POST /api/rooms', { ...player, body: { game: 'cards', isListed: true } }))
  }
  await rig.measure(`A list of ${LISTED_ROOMS} public rooms, four times at once`, () =>
    Promise.all(times(4, () => rig.call('GET /api/rooms', { token }))),
  )
  for (const code of codes.slice(0, PLAYER_ROOMS)) await rig.connect(player, code)

  await rig.measure('Becoming an owner, the longest notice, and each of the owner’s lists', async () => {
    await rig.call('POST /api/me/owner', withPassword)
    await rig.call('PUT /api/owner/notice', { token, body: { text: '민'.repeat(MAX_NOTICE_LENGTH) } })
    for (const path of ['club', 'picture-access']) await rig.call(`GET /api/${path}`, { token })
    for (const path of ['health', 'players', 'players?search=nobody', 'rooms', 'card-sources', 'log']) {
      await rig.call(`GET /api/owner/${path}`, { token })
    }
  })
  await rig.measure('The owner’s backup', () =>
    rig.call('POST /api/owner/backup', { ...withPassword, isDiscarded: true }),
  )
  await rig.measure(`Rescuing, renaming, banning and erasing a player of ${PLAYER_ROOMS} rooms`, async () => {
    const path = `/api/owner/players/${player.playerId}`
    await rig.call(`DELETE /api/owner/rooms/${codes[0]}`, { token })
    await rig.call(`POST ${path}/rescue-code`, withPassword)
    await rig.call(`PUT ${path}/name`, { token, body: { name: 'Joon' } })
    await rig.call(`PUT ${path}/ban`, { token, body: { isBanned: true } })
    await rig.call(`DELETE ${path}`, { token })
  })
  rig.hangUp()
}
