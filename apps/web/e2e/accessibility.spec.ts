import type { Page } from '@playwright/test'
import { expect, expectAccessible, longInEnglish, type PlayerOptions, test } from './harness'
import { draw, handOf, keepHands } from './harness/moves'
import { button, chooseFromRoomMenu, concede, createRoom, dismiss, getReady, startSolo } from './harness/rooms'
import { en, ko } from './harness/wording'

/** With PLAYUNIARE_SCREENSHOTS set to a folder, the tour covers every size and saves pictures in place of running axe. */
const folder = process.env.PLAYUNIARE_SCREENSHOTS
const tours: PlayerOptions[] = folder
  ? (['laptop', 'tablet', 'phone', 'phoneSideways'] as const).flatMap((size) => [
      { size, language: 'en' },
      { size, language: 'ko' },
    ])
  : [
      { size: 'laptop', language: 'en' },
      { size: 'phone', language: 'ko' },
    ]

for (const { size, language } of tours) {
  test(
    `every screen around the table passes axe and fits: ${size}, ${language}`,
    longInEnglish(language),
    async ({ newPlayer, server }) => {
      async function check(page: Page, screen: string, landmark: string) {
        await expect(page.locator(landmark).first()).toBeVisible()
        if (folder) await page.screenshot({ path: `${folder}/${size}-${language}-${screen}.png` })
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), `${screen} is too wide`)
          .toBe(page.viewportSize()!.width)
        if (!folder) await expectAccessible(page)
      }
      const words = language === 'ko' ? ko : en
      const host = await newPlayer({ size, language, name: language === 'ko' ? '민아' : 'Mina' })
      const guest = await newPlayer({ size, language })

      await guest.goto('/')
      await check(guest, 'home', 'main form')
      await button(guest, words.cardsTile('solo')).click()
      await check(guest, 'name', '[role=dialog]')
      await guest.goto('/credits')
      await check(guest, 'credits', 'main li')
      await guest.goto('/nowhere')
      await check(guest, 'not-found', 'main a')
      await guest.getByRole('button', { name: words.common('settings') }).click()
      await button(guest, words.signIn('recovery.create')).click()
      await check(guest, 'settings', '[data-recovery-code]')
      await guest.goto('/rooms/ABC234')
      await check(guest, 'no-room', 'main form')

      const code = await createRoom(host)
      await guest.goto(`/rooms/${code}`)
      await check(guest, 'door', 'main form')
      await button(guest, words.room('lobby.sit')).click()
      await check(host, 'lobby', '[data-seat-badge="1"]')
      await getReady(host, guest)
      await keepHands(host, guest)
      await draw(guest, 1)
      await expect(handOf(host, 1)).toHaveCount(8)
      await button(guest, words.room('undo')).click()
      await check(host, 'request', '[data-request]')
      await button(host, words.room('request.accept')).click()
      await button(host, words.room('menu.label')).click()
      await check(host, 'menu', '[role=menu]')
      await dismiss(host)
      await chooseFromRoomMenu(host, words.room('menu.invite'))
      await check(host, 'invite', '[role=dialog]')
      await dismiss(host)

      const stranger = await newPlayer({ size, language })
      await stranger.goto(`/rooms/${code}`)
      await check(stranger, 'full', 'main li')
      await stranger.goto('/')
      await button(stranger, words.cardsTile('bothSeats')).click()
      await button(stranger, words.player('name.confirm')).click()
      await check(stranger, 'solo-lobby', '[role=radio]')
      await server.kill()
      await check(host, 'offline', '[data-connection-banner]')
      await server.start()
      await concede(guest)
      await check(host, 'result', '[role=switch]')
      await startSolo(host)
      await host.goto('/')
      await check(host, 'continue', 'main li')
      await host.goto('/games')
      await check(host, 'games', 'main li + li')
      await host
        .getByRole('link', { name: words.records('watch'), exact: true })
        .last()
        .click()
      await button(host, words.records('replay.nextMarker')).click()
      await button(host, words.records('replay.options')).click()
      await check(host, 'replay', '[role=switch]')
    },
  )
}
