import type { Page } from '@playwright/test'
import { expect, expectAccessible, test } from './harness'
import { draw, keepHands } from './harness/moves'
import { button, concede, createRoom, getReady, joinRoom } from './harness/rooms'
import { en, ko } from './harness/wording'

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true })

test('a best of three lets the loser choose, keeps its clock through restarts, and proposes a result at time', async ({
  newPlayer,
  server,
}) => {
  const mina = await newPlayer({ name: 'Mina' })
  const jun = await newPlayer({ name: 'Jun', language: 'ko', size: 'phone' })
  await jun.setViewportSize({ width: 360, height: 640 })
  await joinRoom(jun, await createRoom(mina))
  await mina.getByRole('radio', { name: en.match('bestOf3') }).click()
  await mina.getByRole('radio', { name: en.match('minutes', { count: 30 }) }).click()
  await expect(jun.getByRole('radio', { name: ko.match('minutes', { count: 30 }) })).toBeChecked()
  await getReady(mina, jun)
  await expect(mina.getByRole('timer', { name: en.match('clock') })).toHaveText(/30:00|29:\d\d/)

  await concede(jun)
  await button(mina, en.match('next')).click()
  await button(jun, ko.match('acceptNext')).click()
  await expect(jun.getByText(ko.match('underWay'))).toBeVisible()
  await expectAccessible(jun)
  await getReady(mina, jun)
  await button(jun, ko.cards('opening.goSecond')).click()
  await keepHands(mina, jun)
  await draw(jun, 1)
  await expect(mina.locator('[data-area="deck"][data-count="35"]')).toBeVisible()

  await server.restartAfter(31)
  await expect(mina.locator('[data-match]')).toContainText(en.match('overtime', { count: 3 }))
  await expect(mina.locator('[data-match]')).toContainText(en.match('game', { number: 2 }))
  await expect(heading(mina, en.match('timeUp'))).toBeHidden()

  await server.restartAfter(37)
  await expect(mina.locator('[data-tiebreaks] td.font-bold')).toHaveText(['7', '7', '36', '35'])
  await expect(heading(jun, ko.match('timeUp'))).toBeVisible()
  await expectAccessible(jun)
  await button(jun, ko.match('agree', { result: ko.room('result.winner', { name: 'Mina' }) })).tap()
  await button(mina, en.room('request.accept')).click()
  await expect(heading(mina, en.match('won'))).toBeVisible()
  await expect(heading(jun, ko.match('lost'))).toBeVisible()
  await expect(jun.locator('[data-score]')).toHaveText(['2', '0'])
  await expect(button(mina, en.match('again'))).toBeVisible()
})
