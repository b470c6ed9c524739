import { expect, test } from '../harness'
import { logOf } from '../harness/moves'
import { ANY_TEXT, en, like } from '../harness/wording'
import { duel } from './setups'

const label = (id: string) => en.cardActions(`labels.${id}`)

for (const size of ['laptop', 'phone']) {
  /** Touch may take one gesture more than a mouse. */
  async function within(most: number, players, steps: () => Promise<unknown>) {
    const count = () => players.reduce((sum, player) => sum + player.gestureCount, 0)
    const before = count()
    await steps()
    expect(count() - before).toBeLessThanOrEqual(size === 'laptop' ? most : most + 1)
  }
  const inSheet = (player, name: string, group?: string) => {
    const sheet = player.page.getByRole('dialog')
    const scope = group ? sheet.getByRole('group', { name: group }) : sheet
    return player.tap(scope.getByRole('button', { name, exact: true }))
  }
  async function fromCardMenu(player, card, id: string) {
    await player.tap(card)
    await player.fromMenu(en.cards('selection.more'), label(id))
  }

  test(`effects are used, asked for and answered within their gestures, on a ${size}`, async ({ newPlayer }) => {
    const [mina, joon] = await duel(newPlayer, { size }, { size })
    await mina.startTurn()
    const source = await mina.play('frontLine', 0)
    const own = await joon.play('frontLine', 1)
    await mina.expectCount('frontLine', 1, 1)
    const target = await mina.follow(mina.cards('frontLine', 1))
    const seenSource = await joon.follow(source)

    await test.step('stand a card and give it +3000 BP', async () => {
      await within(3, [mina], async () => {
        await mina.tap(source)
        await mina.tap(mina.action('boost'))
        await inSheet(mina, en.cards('marks.standAnd', { amount: '+3000' }))
      })
      await expect(seenSource).toHaveAccessibleName(/BP \+3000/)
      await expect(seenSource).not.toHaveAttribute('data-tapped')
    })

    await test.step('grant a keyword until a time', async () => {
      await within(3, [mina], async () => {
        await mina.tap(source)
        await mina.tap(mina.action('boost'))
        await inSheet(mina, en.cards('keywords.impact'), en.cards('durations.untilNextTurn'))
      })
      await expect(seenSource).toHaveAccessibleName(like(en.cards('keywords.impact')))
      const marks = [en.cards('card.standing'), `${en.cards('marks.bpThisTurn')} +3000`, en.cards('keywords.impact')]
      if (size === 'laptop') {
        await expect(logOf(joon.page)).toContainText(marks.join(', '))
        await expect(logOf(joon.page).getByText('+3000')).toHaveCount(1)
      }
    })

    await test.step('mark an effect as used', async () => {
      await within(2, [mina], async () => {
        await mina.tap(source)
        await mina.tap(mina.action('useEffect'))
      })
      await expect(seenSource).toHaveAccessibleName(like(en.cards('card.used')))
    })

    async function ask(name: string, answer: 'acceptAsk' | 'declineAsk') {
      await within(3, [mina], async () => {
        await mina.tap(source)
        await mina.tap(target)
        await inSheet(mina, name)
      })
      await expect(joon.page.locator('[data-effect-arrow]')).toHaveCount(1)
      await within(1, [joon], () => joon.tap(joon.action(answer)))
      await expect(mina.page.locator('[data-effect-arrow]')).toHaveCount(0)
    }

    await test.step('aim at a card, whose owner weakens, locks, keeps and sidelines it', async () => {
      await ask('−2000', 'acceptAsk')
      await expect(target).toHaveAccessibleName(/BP −2000/)
      await ask(en.cards('asks.lock'), 'acceptAsk')
      await expect(target.locator('.lucide-lock')).toBeVisible()
      await ask(en.cards('asks.remove'), 'declineAsk')
      await expect(own).toHaveAttribute('data-zone', 'frontLine')
      await ask(en.cards('asks.sideline'), 'acceptAsk')
      await expect(target).toHaveAttribute('data-zone', 'sideline')
    })

    await test.step('pick a card of the opponent’s hand at random, and one of a shown hand', async () => {
      async function askOfHand(id: string) {
        const card = mina.cards('hand', 1).last()
        if (size === 'laptop') {
          mina.gestureCount++
          await card.click({ button: 'right' })
          return mina.choose(label(id))
        }
        await mina.tap(card)
        if (id === 'askSideline') await mina.tap(mina.sheetCards().first())
        await mina.tap(mina.action(id))
      }
      await within(2, [mina], () => askOfHand('askRandomDiscard'))
      await joon.tap(joon.action('acceptAsk'))
      await mina.expectCount('hand', 5, 1)
      await joon.fromMenu(en.cards('menus.other'), label('showHand'))
      await expect(mina.cards('hand', 1).last()).toHaveAttribute('data-card', /DEMO/)
      await within(2, [mina], () => askOfHand('askSideline'))
      await joon.tap(joon.action('acceptAsk'))
      await mina.expectCount('sideline', 3, 1)
    })

    await test.step('take life after a block', async () => {
      const blocker = await joon.play('frontLine', 1)
      await mina.tap(source)
      await mina.tap(mina.action('attack'))
      await expect(joon.action('noBlock')).toBeVisible()
      await joon.drag(blocker, seenSource)
      await expect(mina.action('clearAttack')).toBeVisible()
      await within(2, [mina, joon], async () => {
        await mina.tap(mina.cards('life', 1).last())
        if (size === 'phone') await mina.tap(mina.sheetCards().first())
        await joon.tap(joon.action('checkLife'))
      })
      await mina.expectCount('life', 6, 1)
    })

    await mina.endTurn()
    await expect(seenSource).toHaveAccessibleName(like(en.cards('keywords.impact')))
    await expect(seenSource).not.toHaveAccessibleName(like(`BP +3000${ANY_TEXT}`))
    await expect(seenSource).not.toHaveAccessibleName(like(en.cards('card.used')))
  })

  test(`the commonest moves of cards take no more than their gestures, on a ${size}`, async ({ newPlayer }) => {
    const [mina, joon] = await duel(newPlayer, { size }, { size })
    await mina.startTurn()

    await test.step('look at the top 5, take one, and put the rest on the bottom', async () => {
      await within(4, [mina], async () => {
        await mina.fromMenu(en.cards('menus.deck'), en.cardActions('lookAtTop', { count: 5 }))
        await mina.tap(mina.sheetCards().nth(1))
        await mina.tap(mina.action('takeAndBottom'))
      })
      await joon.expectCount('hand', 8, 0)
      await expect(mina.page.getByRole('dialog')).toBeHidden()
    })

    await test.step('reveal the top card', async () => {
      await within(2, [mina], () => mina.fromMenu(en.cards('menus.deck'), label('revealOne')))
      await expect(joon.cards('reveal', 0)).toHaveAttribute('data-card', /DEMO/)
    })

    await test.step('play a card standing, from the hand and from the sideline', async () => {
      await within(4, [mina], () => fromCardMenu(mina, mina.cards('hand').last(), 'toEnergyLineStanding'))
      await expect(joon.cards('energyLine', 0)).not.toHaveAttribute('data-tapped')
      await mina.drag(mina.cards('reveal'), mina.area('sideline'))
      await joon.expectCount('sideline', 1, 0)
      await within(4, [mina], async () => {
        await mina.tap(mina.cards('sideline'))
        await fromCardMenu(mina, mina.sheetCards(), 'toFrontLineStanding')
      })
      await expect(joon.cards('frontLine', 0)).not.toHaveAttribute('data-tapped')
    })

    await test.step('raid, move to the front line and pay AP', async () => {
      await within(3, [mina], async () => {
        await mina.drag(mina.cards('hand').last(), mina.cards('energyLine'))
        await mina.choose(label('raidForward'))
      })
      await joon.expectCount('frontLine', 3, 0)
      await expect(joon.cards('actionPoints', 0)).toHaveAttribute('data-tapped')
    })

    await test.step('put a card in life, and beneath another, face up', async () => {
      await within(4, [mina], () => fromCardMenu(mina, mina.cards('hand').last(), 'toLifeFaceUp'))
      await expect(joon.cards('life', 0).and(joon.page.locator('[data-card^="DEMO"]'))).toHaveCount(1)
      const card = mina.cards('hand').last()
      const tucked = await joon.follow(card)
      await within(4, [mina], async () => {
        await fromCardMenu(mina, card, 'tuckFaceUp')
        await mina.tap(mina.cards('frontLine').first())
      })
      await expect(tucked).toHaveAttribute('data-card', /DEMO/)
    })
  })
}

test('a request is answered over an open sheet, which keeps its picks when it is closed', async ({ newPlayer }) => {
  const [mina, joon] = await duel(newPlayer)
  await joon.fromMenu(en.cards('menus.deck'), en.cardActions('lookAtTop', { count: 3 }))
  await joon.tap(joon.sheetCards().nth(2))
  const sheet = joon.page.getByRole('dialog')

  await mina.cards('hand', 1).last().click({ button: 'right' })
  await mina.choose(label('askRandomDiscard'))
  await joon.tap(sheet.locator('[data-action="acceptAsk"]'))
  await mina.expectCount('sideline', 1, 1)

  await mina.tap(mina.cards('deck'))
  await mina.expectCount('hand', 8)
  await mina.page.keyboard.press('Control+KeyZ')
  await joon.tap(sheet.locator('[data-request]').getByRole('button').last())
  await mina.expectCount('hand', 7)

  await joon.page.keyboard.press('Escape')
  await joon.tap(joon.action('resumeLook'))
  await expect(joon.sheetCards().nth(2)).toHaveAttribute('aria-pressed', 'true')
})

test('on a phone, holding a card by its quick button reads it, and a selected card is offered to the deck', async ({
  newPlayer,
}) => {
  const [mina, joon] = await duel(newPlayer, {}, { size: 'phone' })
  const blocker = await joon.play('frontLine', 0)
  await joon.tap(blocker)
  await joon.tap(joon.action('stand'))
  await mina.tap(await mina.play('frontLine', 0))
  await mina.tap(mina.action('attack'))
  await joon.hold(
    joon.page.getByRole('button', { name: like(`${label('block')}: `) }),
    joon.page.locator('[data-zoomed]'),
  )
  await joon.press(en.common('close'))
  await joon.tap(joon.action('noBlock'))

  await joon.tap(joon.cards('hand').last())
  await joon.tap(joon.cards('deck'))
  await joon.choose(label('toDeckBottom'))
  await mina.expectCount('hand', 5, 1)
  await expect(blocker).not.toHaveAttribute('data-tapped')
})

test('a search that is put aside does not name the deck’s top card', async ({ newPlayer }) => {
  const [mina] = await duel(newPlayer)
  await mina.fromMenu(en.cards('menus.deck'), label('search'))
  await expect(mina.sheetCards()).toHaveCount(36)
  await mina.page.keyboard.press('Escape')
  await expect(mina.cards('deck')).toHaveAccessibleName(like(en.cards('card.unseen')))
})
