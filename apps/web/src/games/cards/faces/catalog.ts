import { callApi } from '@playuniare/client'
import { type CardInfo, catalogSchema, indexCards, isSampleCard, sampleCards } from '@playuniare/core/decks'
import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { useConfigStore } from '@/platform/config'
import { locale } from '@/platform/locales/i18n'
import { useCardFaceText } from './locales/card-face'

export interface PicturedCard {
  cardNumber: string
  imageFileName: string
}

const RETRY_AFTER_MS = 20_000

/** What this browser knows about cards: the samples, the operator's catalog, and which images exist. */
export const useCatalogStore = defineStore('catalog', () => {
  const { t } = useCardFaceText()
  const settings = useConfigStore()
  const catalogCards = shallowRef<CardInfo[]>([])
  const index = computed(() => indexCards([...catalogCards.value, ...sampleCards]))
  const imageStates = shallowReactive(new Map<string, 'loaded' | 'missing'>())
  // Holding the elements keeps their images in the browser's memory.
  const fetched = new Map<string, HTMLImageElement>()
  const retried = new Set<string>()

  async function loadCatalog(): Promise<void> {
    if (!settings.config?.hasCatalog || catalogCards.value.length > 0) return
    // Without it, cards still show their numbers; it is asked for again when the network returns.
    catalogCards.value = (await callApi('/api/catalog', catalogSchema).catch(() => undefined))?.cards ?? []
  }

  function infoOf(cardNumber: string): CardInfo | undefined {
    return index.value.find(cardNumber)
  }

  function nameOf(cardNumber: string): string {
    if (cardNumber === 'BLANK') return t('blank')
    if (cardNumber === 'AP') return t('actionPoint')
    return infoOf(cardNumber)?.name[locale.value] ?? cardNumber
  }

  /** Undefined when there is no image worth asking for. */
  function imageUrlOf({ cardNumber, imageFileName }: PicturedCard): string | undefined {
    const isDrawn = cardNumber === 'BLANK' || cardNumber === 'AP' || isSampleCard(cardNumber)
    if (isDrawn || !settings.config?.hasCardImages) return undefined
    const url = `${settings.config.cardImageOrigin.replace(/\/$/, '')}/${encodeURIComponent(imageFileName)}`
    return imageStates.get(url) === 'missing' ? undefined : url
  }

  function forgetFailure(url: string): void {
    if (imageStates.get(url) !== 'missing') return
    fetched.delete(url)
    imageStates.delete(url)
  }

  /** A browser cannot tell a missing image from a server that is restarting, so each gets a second try. */
  function settleImage(url: string, state: 'loaded' | 'missing'): void {
    imageStates.set(url, state)
    if (state === 'loaded' || retried.has(url)) return
    retried.add(url)
    setTimeout(forgetFailure, RETRY_AFTER_MS, url)
  }

  function fetchImage(url: string, fetchPriority: 'low' | 'high'): void {
    if (fetched.has(url)) return
    const image = Object.assign(new Image(), { fetchPriority, src: url })
    image.onload = () => settleImage(url, 'loaded')
    image.onerror = () => settleImage(url, 'missing')
    fetched.set(url, image)
  }

  /** Fetches a card's image, and gives its address once it has arrived. */
  function requestImage(card: PicturedCard): string | undefined {
    const url = imageUrlOf(card)
    if (url !== undefined) fetchImage(url, 'high')
    return url !== undefined && imageStates.get(url) === 'loaded' ? url : undefined
  }

  /** Pass only cards that the viewer may know, in list order: requests must not tell a deck's order. */
  async function preloadImages(cards: readonly PicturedCard[]): Promise<void> {
    await settings.load()
    for (const url of cards.map(imageUrlOf)) if (url !== undefined) fetchImage(url, 'low')
  }

  function retryFailures(): void {
    for (const url of imageStates.keys()) forgetFailure(url)
    void loadCatalog()
  }

  watch(() => settings.config?.hasCatalog, loadCatalog, { immediate: true })
  globalThis.addEventListener?.('online', retryFailures)

  return {
    infoOf,
    nameOf,
    search: (query: string, limit: number) => index.value.search(query, limit),
    imageUrlOf,
    requestImage,
    preloadImages,
  }
})
