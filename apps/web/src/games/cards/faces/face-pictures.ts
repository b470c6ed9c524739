// At table size a drawn face is one bitmap, painted once. As twenty elements it cost most of the time of a seek.
import { baseNumberOf, type CardInfo } from '@playuniare/core/decks'
import { promiseTimeout } from '@vueuse/core'
import { type ShallowRef, shallowRef } from 'vue'
import { backgroundClassOf } from '@/platform/background-class'
import { locale } from '@/platform/locales/i18n'
import { memoize } from '@/platform/memoize'
import { CARD_HEIGHT, CARD_WIDTH, loadImage, paintBitmap } from './bitmaps'
import { artOf, kindOf, serialOf } from './card-art'
import backDrawing from './card-back.svg'
import { useCardFaceText } from './locales/card-face'
import { type FaceContent, paintFace } from './paint-face'

export interface Picture {
  /** The class that shows it. */
  background: string
  /** Undefined while it is being painted. */
  address?: string
}

const RETRY_DELAY_MS = 2000
const { t } = useCardFaceText()

function wordsOf(cardNumber: string, info: CardInfo | undefined): FaceContent['words'] {
  const kind = kindOf(cardNumber, info)
  const serial = serialOf(cardNumber, info)
  if (kind === 'action-point') return { name: t('ap'), isMark: true }
  if (serial) return { name: baseNumberOf(cardNumber).slice(0, -serial.length - 1), serial }
  if (!info) return { name: t('blank') }
  return {
    name: info.name[locale.value],
    apCost: info.apCost === undefined ? undefined : t('apCost', { count: info.apCost }),
    raid: info.raid && t('triggers.raid').toUpperCase(),
    bp: info.bp?.toString(),
    kind: info.bp === undefined && kind ? t(`kinds.${kind}`) : undefined,
  }
}

export function pictureAt(address: string): Picture {
  return { background: backgroundClassOf(`url(${JSON.stringify(address)})`), address }
}

function pictureFrom(painting: Promise<string>, meanwhile: string): Readonly<ShallowRef<Picture>> {
  const picture = shallowRef<Picture>({ background: backgroundClassOf(meanwhile) })
  void painting.then((address) => (picture.value = pictureAt(address)))
  return picture
}

/** A card's drawn face. For the moment that painting takes, it is the card's colour alone. */
export const facePictureOf = memoize(
  (cardNumber: string, info: CardInfo | undefined) => {
    const art = artOf(cardNumber, info)
    const painting = paintFace({ art, info, words: wordsOf(cardNumber, info) })
    return pictureFrom(painting, `linear-gradient(${art.colors.deep}, ${art.colors.ink})`)
  },
  (cardNumber, info) => `${cardNumber} ${locale.value} ${info !== undefined}`,
)

/** It is fetched when the first table opens, which may be while the server restarts. */
function loadBackDrawing(): Promise<HTMLImageElement> {
  return loadImage(backDrawing).catch(() => promiseTimeout(RETRY_DELAY_MS).then(loadBackDrawing))
}

/** A card's back. A browser would draw the vector original anew for each card. */
export const backPicture = memoize(() => {
  const painting = loadBackDrawing().then((drawing) =>
    paintBitmap((pen) => pen.drawImage(drawing, 0, 0, CARD_WIDTH, CARD_HEIGHT)),
  )
  return pictureFrom(painting, `url(${backDrawing})`)
})
