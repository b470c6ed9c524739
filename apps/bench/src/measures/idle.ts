import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { playuniare } from '../contenders/playuniare'
import { newDataFolder } from '../data-folder'
import { ServerProcess } from '../server-process'

export const IDLE_LIMIT_MB = 150
const CARD_COUNT = 10_000
const CARDS_A_SET = 100
/** V8 gives memory back by itself, at the latest 100 seconds after its last full collection. */
const QUIET_MS = 150_000

export interface IdleServer {
  name: string
  rssMegabytes: number
}

/** Only the names of pictures are indexed, so their files are empty. */
function writeCards(): { images: string; catalog: string } {
  const folder = newDataFolder()
  const [images, catalog] = [join(folder, 'images'), join(folder, 'catalog.csv')]
  const numbers = Array.from({ length: CARD_COUNT }, (_, index) => {
    const set = String(Math.floor(index / CARDS_A_SET)).padStart(2, '0')
    return `ZZ${set}BT/M${set}-1-${(index % CARDS_A_SET) + 100}`
  })
  mkdirSync(images)
  for (const number of numbers) writeFileSync(join(images, `${number.replace('/', '_')}.png`), '')
  const rows = numbers.map((number, index) => `${number},카드 ${index},${`효과 ${index} `.repeat(10)}`)
  // As a spreadsheet saves it. Unlike UTF-8, this makes the server load its detector of encodings.
  writeFileSync(catalog, ['\ufeffcardNumber,name,text', ...rows].join('\n'), 'utf16le')
  return { images, catalog }
}

/** The memory of servers that have listed their cards once, and then been left alone. No garbage is collected for them. */
export function measureIdle(): Promise<IdleServer[]> {
  const { images, catalog } = writeCards()
  const settingsByName: Record<string, Record<string, string>> = {
    'No settings': {},
    [`${CARD_COUNT} pictures`]: { PLAYUNIARE_CARD_ASSETS_DIR: images },
    'The same, with a catalog': { PLAYUNIARE_CARD_ASSETS_DIR: images, PLAYUNIARE_CARD_CATALOG: catalog },
  }
  return Promise.all(
    Object.entries(settingsByName).map(([name, settings]) =>
      ServerProcess.during(playuniare(settings), async (server) => {
        const { cards } = JSON.parse(await (await fetch(`${server.url}/api/cards`)).text())
        const expectedCount = settings.PLAYUNIARE_CARD_ASSETS_DIR ? CARD_COUNT : 0
        if (cards.length !== expectedCount) throw new Error(`${name}: the server lists ${cards.length} cards`)
        await setTimeout(QUIET_MS)
        return { name, rssMegabytes: (await server.rssBytes()) / 2 ** 20 }
      }),
    ),
  )
}
