import { baseNumberOf, type BuiltDeck, countCards, dealtEntriesOf, type DeckEntry } from '@playuniare/core/decks'
import { sum } from 'es-toolkit'
import { useCatalogStore } from '../faces/catalog'
import { useDeckToolsText } from './locales/deck-tools'
import { useDeckText } from './locales/decks'

// In pixels of the picture.
const CARD = { width: 216, height: 302 }
const CELL = { width: CARD.width + 20, height: CARD.height + 64 }
const MARGIN = 40
const HEADING_HEIGHT = 76
const LEAST_COLUMNS = 5

type Pen = CanvasRenderingContext2D

const themed = (token: string): string => getComputedStyle(document.documentElement).getPropertyValue(token)

function write(
  pen: Pen,
  text: string,
  [x, y]: [number, number],
  style: { size: number; color: string; width: number },
): void {
  pen.font = `bold ${style.size}px ${themed('--font-sans')}`
  pen.fillStyle = themed(`--color-${style.color}`)
  pen.fillText(text, x, y, style.width)
}

/** Undefined if there is none, or if its host does not let a page copy it. */
async function loadImage(url: string | undefined): Promise<HTMLImageElement | undefined> {
  if (url === undefined) return undefined
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: url })
  return image.decode().then(
    () => image,
    () => undefined,
  )
}

/** Draws at the pen's origin. A card with no image is a plain plate with its name. */
function drawCard(pen: Pen, { cardNumber, count }: DeckEntry, image: HTMLImageElement | undefined): void {
  const { width, height } = CARD
  pen.textAlign = 'left'
  write(pen, baseNumberOf(cardNumber), [0, height + 22], { size: 20, color: 'ink-muted', width: width - 70 })
  pen.textAlign = 'right'
  write(pen, useDeckText().t('copies', { count }), [width, height + 24], { size: 34, color: 'ink', width: 66 })
  pen.beginPath()
  pen.roundRect(0, 0, width, height, 11)
  pen.clip()
  if (image) return pen.drawImage(image, 0, 0, width, height)
  pen.fillStyle = themed('--color-hover')
  pen.fill()
  pen.textAlign = 'center'
  const lines = useCatalogStore().nameOf(cardNumber).split(/[ /]/)
  for (const [index, line] of lines.entries()) {
    const y = height / 2 + 36 * (index - (lines.length - 1) / 2)
    write(pen, line, [width / 2, y], { size: 28, color: 'ink', width: width - 20 })
  }
}

/** A deck as one picture: its name, its cards with their counts, and its spare cards below them. */
export async function drawDeck(deck: BuiltDeck): Promise<HTMLCanvasElement> {
  const { thumbnailUrlOf, nameOf } = useCatalogStore()
  const parts = [
    { heading: deck.name, count: countCards(deck.cards), entries: dealtEntriesOf(deck) },
    { heading: useDeckToolsText().t('spareCards'), count: countCards(deck.spareCards), entries: deck.spareCards },
  ].filter(({ entries }) => entries.length > 0)
  const everyEntry = parts.flatMap(({ entries }) => entries)
  const images = await Promise.all(everyEntry.map((entry) => loadImage(thumbnailUrlOf(entry))))
  // The font comes in parts, and only those that the page has shown are here.
  const letters = [...parts.map(({ heading }) => heading), ...everyEntry.map(({ cardNumber }) => nameOf(cardNumber))]
  await document.fonts.load(`bold 1px ${themed('--font-sans')}`, letters.join('')).catch(() => undefined)

  const columnCount = Math.max(LEAST_COLUMNS, Math.ceil(Math.sqrt(2 * everyEntry.length)))
  const heights = parts.map(({ entries }) => HEADING_HEIGHT + Math.ceil(entries.length / columnCount) * CELL.height)
  const width = (columnCount - 1) * CELL.width + CARD.width
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width + 2 * MARGIN,
    height: sum(heights) + MARGIN,
  })
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('The browser gave no canvas')
  pen.fillStyle = themed('--color-canvas')
  pen.fillRect(0, 0, canvas.width, canvas.height)
  pen.textBaseline = 'middle'
  for (const [partIndex, { heading, count, entries }] of parts.entries()) {
    const top = MARGIN + sum(heights.slice(0, partIndex))
    pen.textAlign = 'left'
    write(pen, heading, [MARGIN, top + 24], { size: partIndex === 0 ? 48 : 34, color: 'ink', width: width - 220 })
    pen.textAlign = 'right'
    write(pen, useDeckText().t('cardCount', { count }), [MARGIN + width, top + 24], {
      size: 30,
      color: 'ink-muted',
      width: 200,
    })
    for (const [index, entry] of entries.entries()) {
      pen.save()
      pen.translate(
        MARGIN + (index % columnCount) * CELL.width,
        top + HEADING_HEIGHT + Math.floor(index / columnCount) * CELL.height,
      )
      drawCard(pen, entry, images[everyEntry.indexOf(entry)])
      pen.restore()
    }
  }
  return canvas
}
