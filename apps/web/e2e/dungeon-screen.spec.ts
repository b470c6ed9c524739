import type { Run } from '@playuniare/core/dungeon'
import { expect, test } from './harness'
import { loadDungeonRules } from './harness/dungeon-rules'
import { headlessRoom } from './harness/headless'
import { button } from './harness/rooms'
import { cardsNamed, findCrowding, stageRun } from './harness/staged-run'
import { en } from './harness/wording'

const VIEWPORTS = [
  [1440, 900],
  [1180, 820],
  [390, 664],
  [360, 640],
  [375, 553],
  [844, 340],
] as const
const ON_THE_FIELD = `[data-card], [data-energy], [data-finish], [data-intent], [data-hp], [data-block], [data-rule],
  [data-unit] [data-name], [data-statuses] > *`
const FOR_SALE = { price: 45, isTaken: false }

let rules: Awaited<ReturnType<typeof loadDungeonRules>>
let room: Awaited<ReturnType<typeof headlessRoom<Run>>>
test.beforeAll(async () => void (rules = await loadDungeonRules()))
test.beforeEach(async ({ server }) => {
  room = await headlessRoom(server.url, rules.dungeonGame, ['Mina', 'Joon', 'Sora the Brave', 'Teo'], {
    mode: 'tutorial',
  })
  for (const [seat, classId] of rules.CLASS_IDS.entries()) await room.send(seat, { type: 'class-chosen', classId })
  await room.start()
  await room.playUntil(() => room.viewOf(0).stage === 'fight', rules.botMove)
})
test.afterEach(() => room.close())

const cardIdsWhere = (isWanted) => [...rules.content.cards.values()].filter(isWanted).map(({ id }) => id)

/** Against three enemies who have rules, and with statuses on everyone. */
const crowdedFight = (heroCount: number, handSize: number) => (run: Run) => {
  const enemies = [...rules.content.enemies.values()].filter(({ rule }) => rule).slice(0, 3)
  run.mode = 'full'
  run.heroes = run.heroes.map((hero, seat) => (seat < heroCount ? hero : null))
  run.heroes[0]!.piles.hand = cardsNamed(cardIdsWhere(({ classId }) => classId === 'archer').slice(0, handSize))
  run.fight!.enemies = enemies.map(({ id, moves }, index) => ({
    ...structuredClone(run.fight!.enemies[0]!),
    unit: rules.FIRST_ENEMY + index,
    enemyId: id,
    moveId: moves[0]!.id,
    target: heroCount > 1 ? index % heroCount : null,
  }))
  for (const unit of [...rules.partyOf(run), ...run.fight!.enemies]) {
    unit.block = 12
    Object.assign(unit.statuses, { strength: 2, weak: 1, poison: 3, thorns: 2, burn: 4 })
  }
}

function fullShop(run: Run) {
  const { relics, potions } = rules.content
  const options = [
    ...cardIdsWhere(({ rarity }) => rarity === 'rare')
      .slice(0, 5)
      .map((cardId) => ({ type: 'card', cardId, isUpgraded: false })),
    ...[...relics.keys()].slice(-2).map((relicId) => ({ type: 'relic', relicId })),
    ...[...potions.keys()].slice(-2).map((potionId) => ({ type: 'potion', potionId })),
    { type: 'removal' },
  ]
  Object.assign(run, { mode: 'full', stage: 'map', fight: null })
  run.heroes[0]!.prompts = [
    { promptId: 1, kind: 'shop', options: options.map((option) => ({ ...option, ...FOR_SALE })) },
  ]
}

test('at every size nothing in a crowded fight covers anything, and a whole shop is in sight', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ ...room.playerOf(0), hasTouch: true })
  const { show } = await stageRun(page, room.path)
  for (const [width, height] of VIEWPORTS) {
    await page.setViewportSize({ width, height })
    for (const [heroCount, handSize] of [
      [1, 5],
      [2, 7],
      [4, 10],
    ] as const) {
      show(crowdedFight(heroCount, handSize))
      await expect(page.locator('[data-card]')).toHaveCount(handSize)
      await expect.poll(() => findCrowding(page, ON_THE_FIELD), `${width}×${height}, ${heroCount} heroes`).toEqual([])
    }
    show(fullShop)
    await expect(page.locator('[data-offer=removal]'), `${width}×${height}`).toBeInViewport({ ratio: 0.99 })
  }
})

test('at every size a picked card’s notes leave the top bar and the intents in sight', async ({ newPlayer }) => {
  const page = await newPlayer({ ...room.playerOf(0), hasTouch: true })
  const { show } = await stageRun(page, room.path)
  const [cardId] = cardIdsWhere(({ id }) => rules.cardKeywords({ cardId: id, isUpgraded: false }, 'en').length === 2)
  for (const heroCount of [1, 4]) {
    show((run) => {
      crowdedFight(heroCount, 0)(run)
      run.heroes[0]!.piles.hand = cardsNamed([cardId!], 100 * heroCount)
    })
    await page.locator(`[data-instance="${100 * heroCount}"]`).tap()
    for (const [width, height] of VIEWPORTS) {
      await page.setViewportSize({ width, height })
      await expect(page.locator('[data-card-notes]')).toBeVisible()
      await expect
        .poll(
          () => findCrowding(page, '[data-bar], [data-card-notes], [data-intent]'),
          `${width}×${height}, ${heroCount} heroes`,
        )
        .toEqual([])
    }
  }
})

test('a card is aimed at a friend, and foreseen cards are picked in a sheet that keeps its picks', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ ...room.playerOf(0), size: 'phone' })
  const { show, commands } = await stageRun(page, room.path)
  const [forFriend] = cardIdsWhere(({ effects, cost }) => rules.aimOf(effects) === 'friend' && cost === 1)
  show((run) => (run.heroes[0]!.piles.hand = cardsNamed([forFriend!])))
  await page.locator(`[data-card=${forFriend}]`).tap()
  await expect(page.locator('[data-held-text]')).toContainText(rules.cardOf({ cardId: forFriend }).name.en)
  await button(page, en.dungeon('fight.target', { name: 'Joon' })).tap()
  await expect.poll(() => commands).toMatchObject([{ type: 'card-played', instanceId: 100, target: 1 }])

  show(({ heroes: [hero] }) => {
    hero!.piles.top = cardsNamed(cardIdsWhere(({ rarity }) => rarity === 'rare').slice(0, 3), 200)
    hero!.pickRequest = { action: 'foresee', from: 'top', count: 3, resumeAt: 1, target: null }
  })
  await page.locator('[role=dialog] [data-card]').nth(1).tap()
  await button(page, en.common('close')).tap()
  await expect(page.locator('[data-foreseen]')).toHaveText('3')
  await button(page, en.dungeon('fight.showPile')).tap()
  await button(page, en.dungeon('fight.confirmDiscard')).tap()
  await expect.poll(() => commands.at(-1)).toMatchObject({ type: 'cards-picked', instanceIds: [201] })
})
