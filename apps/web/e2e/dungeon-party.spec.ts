import type { Run } from '@playuniare/core/dungeon'
import { expect, test } from './harness'
import { loadDungeonRules } from './harness/dungeon-rules'
import { headlessRoom } from './harness/headless'
import { button } from './harness/rooms'
import { watchFor } from './harness/watching'
import { ANY_NUMBER, ANY_TEXT, en, like } from './harness/wording'

let rules: Awaited<ReturnType<typeof loadDungeonRules>>
let room: Awaited<ReturnType<typeof headlessRoom<Run>>>
test.beforeAll(async () => void (rules = await loadDungeonRules()))
test.afterEach(() => room.close())

async function setOut(url: string, classIds: string[]) {
  const names = ['Mina', 'Joon', 'Sora', 'Teo'].slice(0, classIds.length)
  room = await headlessRoom(url, rules.dungeonGame, names, { mode: 'tutorial' })
  for (const [seat, classId] of classIds.entries()) await room.send(seat, { type: 'class-chosen', classId })
  await room.start()
}
const enterFight = () => room.playUntil(() => room.viewOf(0).stage === 'fight', rules.botMove)

test('in a party of four on a sideways phone, a relic lights up and a played card flies', async ({
  newPlayer,
  server,
}) => {
  await setOut(server.url, ['rogue', 'mage', 'warrior', 'mage'])
  const page = await newPlayer({ ...room.playerOf(0), size: 'phoneSideways', hasMotion: true })
  await page.goto(room.path)
  await expect(page.locator('[data-state=reachable]')).toBeVisible()
  const [litRelics, flights] = [await watchFor(page, 'li:has([data-triggered])'), await watchFor(page, '[data-flight]')]
  await enterFight()
  await expect.poll(litRelics).toEqual([expect.stringContaining(rules.relicOf('hidden-sheath').name.en)])

  const knife = page.locator('[data-card=throwing-knife]').first()
  await knife.press('Space')
  await expect(knife).toBeInViewport({ ratio: 0.99 })
  for (const name of [
    en.dungeon('fight.endTurn'),
    like(en.dungeon('fight.piles.draw')),
    like(en.dungeon('fight.piles.discard')),
  ])
    await expect(button(page, name)).toBeInViewport({ ratio: 0.99 })
  await button(page, like(en.dungeon('fight.target', { name: ANY_TEXT }), { isWhole: true }))
    .first()
    .tap()
  await expect.poll(flights).toEqual([expect.stringContaining(rules.cardOf({ cardId: 'throwing-knife' }).name.en)])
  await expect(page.locator('[data-flight], [data-triggered]')).toHaveCount(0)
})

test('the result waits until the last blow has been shown', async ({ newPlayer, server }) => {
  await setOut(server.url, ['mage'])
  await enterFight()
  const page = await newPlayer({ ...room.playerOf(0), hasMotion: true })
  const endTurn = ({ fight }: Run) => ({ type: 'turn-ended', round: fight!.round })
  const isLastTurn = () => {
    const run = room.viewOf(0)
    const copy = structuredClone(run)
    const emit = (event) => rules.dungeonGame.evolve(copy, event)
    rules.dungeonGame.decide(copy, { ...endTurn(run), isEnded: true }, { seat: 0, now: 0, emit })
    return copy.stage === 'lost'
  }
  await room.playUntil(isLastTurn, endTurn)
  await page.goto(room.path)
  await expect(button(page, en.dungeon('fight.endTurn'))).toBeEnabled()
  const [hpLabel] = en.dungeon('hp', { hp: ANY_NUMBER }).split(ANY_NUMBER)
  const hpBesideResult = await watchFor(
    page,
    `body:has([aria-label="${en.room('result.label')}"]) header [aria-label^="${hpLabel}"]`,
  )
  await button(page, en.dungeon('fight.endTurn')).click()
  await expect(page.getByRole('region', { name: en.room('result.label') })).toContainText(en.room('result.lost'))
  expect(await hpBesideResult()).toEqual([expect.stringMatching(/^\s*0\//)])
})
