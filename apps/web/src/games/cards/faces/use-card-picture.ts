import { computed, type Ref, shallowRef, watch } from 'vue'
import { type PicturedCard, useCatalogStore } from './catalog'

/** Fetches an image, and gives its address once it has arrived. The request ends with the component. */
function useArrivedUrl(wantedUrl: () => string | undefined): Readonly<Ref<string | undefined>> {
  const { reportMissing } = useCatalogStore()
  const arrivedUrl = shallowRef<string>()
  watch(
    wantedUrl,
    (url, _lastUrl, onCleanup) => {
      arrivedUrl.value = undefined
      if (url === undefined) return
      const image = Object.assign(new Image(), { fetchPriority: 'high', src: url })
      // One that the browser holds is there at once, so a card that moves does not blink.
      if (image.complete && image.naturalWidth > 0) return void (arrivedUrl.value = url)
      image.onload = () => (arrivedUrl.value = url)
      image.onerror = () => reportMissing(url)
      onCleanup(() => {
        image.onload = image.onerror = null
        image.removeAttribute('src')
      })
    },
    { immediate: true },
  )
  return arrivedUrl
}

/** The best picture of a card that has arrived. A large view has the thumbnail first, and then the whole picture. */
export function useCardPicture(
  card: () => PicturedCard,
  isLarge: () => boolean = () => false,
): Readonly<Ref<string | undefined>> {
  const catalog = useCatalogStore()
  const thumbnail = useArrivedUrl(() => catalog.thumbnailUrlOf(card()))
  // A picture that the server found damaged or huge has no thumbnail, and is not fetched whole either.
  const whole = useArrivedUrl(() => (isLarge() && thumbnail.value ? catalog.imageUrlOf(card()) : undefined))
  return computed(() => whole.value ?? thumbnail.value)
}
