import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { cardsGame } from '@playuniare/core/cards'
import { expect, type PlayerOptions } from '../harness'
import { headlessRoom } from '../harness/headless'
import { keepHands } from '../harness/moves'
import { createRoom, getReady, joinRoom, startSolo } from '../harness/rooms'
import { either, en } from '../harness/wording'
import { seatAt } from './seat'

export async function chooseToStart(host: Page, name: string) {
  const choice = host
    .getByRole('radiogroup', { name: either.cards('lobby.firstPlayer') })
    .or(host.getByRole('radiogroup', { name: en.room('lobby.timer'), exact: true }))
    .getByRole('radio', { name, exact: true })
  await choice.click()
  await expect(choice).toBeChecked()
}

/** Mina and Joon, with hands kept; Mina goes first. */
export async function duel(newPlayer, first: PlayerOptions = {}, second: PlayerOptions = {}, inLobby = async () => {}) {
  const pages = [await newPlayer({ name: 'Mina', ...first }), await newPlayer({ name: 'Joon', ...second })]
  await joinRoom(pages[1], await createRoom(pages[0]))
  await chooseToStart(pages[0], 'Mina')
  await inLobby(pages[0])
  await getReady(...pages)
  await keepHands(...pages)
  return Promise.all(pages.map((page, seat) => seatAt(page, seat)))
}

/** Two headless players in a lobby, with the sample decks. The first goes first. */
export async function seatedAtCards(url: string, names = ['Mina', 'Joon']) {
  const room = await headlessRoom(url, cardsGame, names, { firstPlayer: 0 })
  for (const seat of [0, 1]) await room.send(seat, { type: 'deck-selected', deckId: `sample-${seat + 1}` })
  return room
}

export async function solo(newPlayer, options: PlayerOptions = {}) {
  const page = await newPlayer({ name: 'Mina', ...options })
  await startSolo(page)
  await keepHands(page)
  return seatAt(page, 0)
}

/** Fifty different invented cards. */
export function cardNumbersOf(title: string) {
  return Array.from({ length: 50 }, (_, index) => `UE99BT/${title}-1-${String(index + 1).padStart(3, '0')}`)
}

/** Writes a full-size stand-in image for each card. */
export async function writeImages(page: Page, folder: string, cardNumbers: string[]) {
  const images = await page.evaluate((numbers) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 838 })
    const pen = canvas.getContext('2d', { willReadFrequently: true })!
    return numbers.map((number, index) => {
      pen.fillStyle = `hsl(${index * 47} 50% 40%)`
      pen.fillRect(0, 0, 600, 838)
      pen.fillStyle = 'white'
      pen.font = '56px sans-serif'
      pen.fillText(number, 24, 420)
      return canvas.toDataURL().split(',')[1]
    })
  }, cardNumbers)
  cardNumbers.forEach((number, index) =>
    writeFileSync(join(folder, `${number.replace('/', '_')}.png`), images[index], 'base64'),
  )
}

export async function importInLobby(page: Page, list: string) {
  const imported = page.waitForResponse(
    (response) => response.request().method() === 'POST' && response.url().endsWith('/api/decks'),
  )
  await page.getByRole('textbox', { name: either.decks('box.label') }).fill(list)
  await page.getByRole('button', { name: either.decks('box.submit') }).click()
  const { deckId, name } = await (await imported).json()
  await expect(page.getByRole('radio', { name })).toBeChecked()
  return deckId
}
