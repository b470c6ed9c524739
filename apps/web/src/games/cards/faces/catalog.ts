import { type CardInfo, catalogSchema, indexCards, isSampleCard, sampleCards } from '@playuniare/core/decks'
import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { callAsVisitor, isMembersOnly, memberToken } from '@/platform/membership'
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
  const missingUrls = shallowReactive(new Set<string>())
  const retriedUrls = new Set<string>()
  const preloadedCards = shallowRef<readonly PicturedCard[]>([])
  // Holding the elements keeps their images in the browser's memory.
  let preloads = new Map<string, HTMLImageElement>()

  async function loadCatalog(): Promise<void> {
    if (!settings.config?.hasCatalog || catalogCards.value.length > 0) return
    // Without it, cards still show their numbers; it is asked for again when the network returns.
    catalogCards.value = (await callAsVisitor('/api/catalog', catalogSchema).catch(() => undefined))?.cards ?? []
  }

  function infoOf(cardNumber: string): CardInfo | undefined {
    return index.value.find(cardNumber)
  }

  function nameOf(cardNumber: string): string {
    if (cardNumber === 'BLANK') return t('blank')
    if (cardNumber === 'AP') return t('actionPoint')
    return infoOf(cardNumber)?.name[locale.value] ?? cardNumber
  }

  function urlIn(folder: string, { cardNumber, imageFileName }: PicturedCard): string | undefined {
    const isDrawn = cardNumber === 'BLANK' || cardNumber === 'AP' || isSampleCard(cardNumber)
    const url = `${folder}/${encodeURIComponent(imageFileName)}`
    return isDrawn || missingUrls.has(url) ? undefined : url
  }

  /** The whole picture, for a large view. Undefined when there is none worth asking for. */
  function imageUrlOf(card: PicturedCard): string | undefined {
    return settings.config?.hasCardImages ? urlIn(settings.config.cardImageOrigin.replace(/\/$/, ''), card) : undefined
  }

  /** The smallest picture that there is: the whole one, where the server makes no thumbnails. */
  function thumbnailUrlOf(card: PicturedCard): string | undefined {
    return settings.config?.hasThumbnails ? urlIn('/api/thumbnails', card) : imageUrlOf(card)
  }

  /** A browser cannot tell a missing image from a server that is restarting, so each gets a second try. */
  function reportMissing(url: string): void {
    missingUrls.add(url)
    if (retriedUrls.has(url)) return
    retriedUrls.add(url)
    setTimeout(() => missingUrls.delete(url), RETRY_AFTER_MS)
  }

  /**
   * Fetches and holds these cards' thumbnails, in place of the last ones. Pass only cards that the viewer may know, in
   * list order: requests must not tell a deck's order.
   */
  function preloadImages(cards: readonly PicturedCard[]): void {
    void settings.load()
    preloadedCards.value = cards
  }

  function holdPreloads(urls: string[]): void {
    const fetchImage = (src: string): HTMLImageElement =>
      Object.assign(new Image(), { fetchPriority: 'low', onerror: () => reportMissing(src), src })
    preloads = new Map(urls.map((url) => [url, preloads.get(url) ?? fetchImage(url)]))
  }

  function retryFailures(): void {
    missingUrls.clear()
    void loadCatalog()
  }

  // At once, so that the list is asked for before the faces of a hand ask for theirs.
  watch(() => preloadedCards.value.flatMap((card) => thumbnailUrlOf(card) ?? []), holdPreloads, { flush: 'sync' })
  watch(() => settings.config?.hasCatalog, loadCatalog, { immediate: true })
  // What was refused to a browser that had been signed out is served once it is back in.
  watch(memberToken, (token) => token && isMembersOnly.value && retryFailures())
  globalThis.addEventListener?.('online', retryFailures)

  return {
    infoOf,
    nameOf,
    imageUrlOf,
    thumbnailUrlOf,
    reportMissing,
    preloadImages,
  }
})
