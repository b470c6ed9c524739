import { sampleDeckIds } from '@playuniare/core/decks'
import { loadGame } from '@playuniare/core/games'
import { expect, SIZES, test } from './harness'
import { loadDungeonRules } from './harness/dungeon-rules'
import { headlessRoom } from './harness/headless'
import { logOf } from './harness/moves'
import { button, dismiss } from './harness/rooms'
import { en } from './harness/wording'

const GAMES = [
  { id: 'cards', key: en.cardActions('labels.shuffle'), opening: { type: 'deck-selected', deckId: sampleDeckIds[0] } },
  { id: 'island', key: en.island('roll') },
  { id: 'dungeon', key: en.dungeon('keys.arrows'), opening: { type: 'class-chosen', classId: 'mage' } },
]

for (const { id, key, opening } of GAMES) {
  test(`${id}: the menu, the keys sheet and the chat are where every game has them`, async ({ newPlayer, server }) => {
    const game = id === 'dungeon' ? (await loadDungeonRules()).dungeonGame : (await loadGame(id))!
    const room = await headlessRoom(server.url, game, ['Mina', 'Joon'], {})
    if (opening) for (const seat of [0, 1]) await room.send(seat, opening)
    await room.start()
    const page = await newPlayer(room.playerOf(0))
    await page.goto(room.path)

    const { x, y } = (await button(page, en.room('menu.label')).boundingBox())!
    expect(SIZES.laptop.width - x).toBeLessThan(56)
    expect(y).toBeLessThan(8)
    await page.keyboard.press('Shift+Slash')
    await expect(page.getByRole('dialog', { name: en.room('keys.title') })).toContainText(key)
    await dismiss(page)

    await page.setViewportSize(SIZES.phone)
    await expect(button(page, en.room('log.label'))).toBeVisible()
    await room.send(1, { type: 'chat-sent', text: 'Good luck' })
    await expect(button(page, en.room('log.label'))).toHaveText('1')
    await page.keyboard.press('c')
    await expect(page.locator('[data-chat-input]')).toBeFocused()
    await expect(logOf(page)).toContainText('Good luck')
    room.close()
  })
}
