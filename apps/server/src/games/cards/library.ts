import {
  baseNumberOf,
  type CardInfo,
  entryOf,
  isSampleCard,
  type LibraryCard,
  type Printing,
  readPrinting,
} from '@playuniare/core/decks'
import { prepareJson, type SendPrepared } from '../../http/prepared-json'
import type { Routes } from '../../http/routes'
import { giveWay } from '../../platform/give-way'
import type { ImageFolder } from './image-folder'
import type { ImageScan } from './image-scan'

/** The server does other work after each batch of cards, so no library is too large. */
const CARDS_AT_ONCE = 200

interface CardSources {
  catalog: readonly CardInfo[]
  images: ImageFolder | undefined
  /** Whether pictures come from another origin alone. Nobody can list those, so every card is taken to have its own. */
  hasUnlistedImages: boolean
}

/** One card for each set that printed a number. A picture or a row of the catalog that names no set serves them all. */
function printsOf(baseNumber: string, pictures: Printing[], facts: CardInfo[]): LibraryCard[] {
  const named = [...pictures, ...facts.map(({ cardNumber }) => readPrinting(cardNumber))]
  const sets = [...new Set(named.flatMap((printing) => printing?.set ?? []))].sort()
  return (sets.length > 0 ? sets : [undefined]).map((set) => {
    const { cardNumber } = entryOf({ set, baseNumber, art: 0 }, 1)
    const hasOwnPictures = pictures.some((picture) => picture.set === set)
    const own = pictures.filter((picture) => picture.set === (hasOwnPictures ? set : undefined))
    const arts = [...new Set(own.map(({ art }) => art))].sort((one, other) => one - other)
    return {
      ...(facts.find((card) => card.cardNumber === cardNumber) ?? facts[0]),
      cardNumber,
      imageFileNames: arts.map((art) => entryOf({ set, baseNumber, art }, 1).imageFileName),
    }
  })
}

function groupByBaseNumber(catalog: readonly CardInfo[]): Map<string, CardInfo[]> {
  const groups = new Map<string, CardInfo[]>()
  for (const card of catalog) {
    const baseNumber = baseNumberOf(card.cardNumber)
    groups.set(baseNumber, [...(groups.get(baseNumber) ?? []), card])
  }
  return groups
}

async function prepareLibrary(
  sources: CardSources,
  factsByNumber: Map<string, CardInfo[]>,
  scan: ImageScan | undefined,
): Promise<SendPrepared> {
  const numbers = [...new Set([...(scan?.byBaseNumber.keys() ?? []), ...factsByNumber.keys()])].sort()
  const parts: Buffer[] = []
  for (const baseNumber of numbers) {
    const facts = factsByNumber.get(baseNumber) ?? []
    const pictures = sources.hasUnlistedImages
      ? facts.flatMap(({ cardNumber }) => readPrinting(cardNumber) ?? [])
      : (scan?.byBaseNumber.get(baseNumber) ?? [])
    for (const card of printsOf(baseNumber, pictures, facts)) {
      if (parts.length % CARDS_AT_ONCE === 0) await giveWay()
      if (!isSampleCard(card.cardNumber)) parts.push(Buffer.from((parts.length > 0 ? ',' : '') + JSON.stringify(card)))
    }
  }
  return prepareJson(Buffer.concat([Buffer.from('{"cards":['), ...parts, Buffer.from(']}')]))
}

/** The catalog never changes while the server runs. The library is made again after each new scan of the folder. */
export async function addLibraryRoutes(routes: Routes, sources: CardSources): Promise<void> {
  routes.withoutToken.get('/api/catalog', await prepareJson(Buffer.from(JSON.stringify({ cards: sources.catalog }))))

  const factsByNumber = groupByBaseNumber(sources.catalog)
  let library: { scan: ImageScan | undefined; prepared: Promise<SendPrepared> } | undefined
  routes.withoutToken.get('/api/cards', async (request, response) => {
    const scan = await sources.images?.currentScan()
    if (!library || library.scan !== scan) library = { scan, prepared: prepareLibrary(sources, factsByNumber, scan) }
    const send = await library.prepared
    send(request, response)
  })
}
