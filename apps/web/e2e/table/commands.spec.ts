import { expect, test } from '../harness'
import { duel } from './setups'

test('the page sends card-moved for one card, and cards-moved for several', async ({ newPlayer }) => {
  const [mina, joon] = await duel(newPlayer)
  const sent: string[] = []
  mina.page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => sent.push(...(String(payload).match(/cards?-moved/g) ?? []))),
  )
  // Only a socket that opens from now on is overheard.
  await mina.page.reload()

  await mina.play('frontLine', 0)
  await joon.expectCount('frontLine', 1, 0)
  await expect.poll(() => sent).toEqual(['card-moved'])

  await mina.tap(mina.cards('hand').first())
  await mina.page.keyboard.down('Shift')
  await mina.tap(mina.cards('hand').last())
  await mina.page.keyboard.up('Shift')
  await mina.page.keyboard.press('s')
  await joon.expectCount('sideline', 2, 0)
  await expect.poll(() => sent).toEqual(['card-moved', 'cards-moved'])
})
