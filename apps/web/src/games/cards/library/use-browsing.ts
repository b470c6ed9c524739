import { entryOf, isSampleCard, readPrinting, titleOf } from '@playuniare/core/decks'
import { groupBy, sortBy } from 'es-toolkit'
import { computed, type ComputedRef, type Ref, ref, shallowRef, watch } from 'vue'
import type { PicturedCard } from '../faces/catalog'
import { type Filters, NO_FILTERS, passes } from './filters'
import { useLibraryText } from './locales/library'
import { type ShelvedCard, useLibraryStore } from './store'

export interface Section {
  heading: string
  cards: ShelvedCard[]
}

interface Browsing {
  query: Ref<string>
  filters: Ref<Filters>
  /** What there is to browse, before any query or filter. */
  offered: ComputedRef<ShelvedCard[]>
  sections: ComputedRef<Section[]>
  shown: ComputedRef<ShelvedCard[]>
  /** The card whose whole number the query is. */
  typed: ComputedRef<PicturedCard | undefined>
}

/** Within a title the largest set comes first, so that a few promotional prints do not stand before the booster. */
function byTitleAndSet(cards: ShelvedCard[]): Section[] {
  return Object.values(groupBy(cards, ({ title }) => title)).flatMap((ofTitle) => {
    const sets = groupBy(ofTitle, ({ title, set }) => (set ? `${title} · ${set}` : title))
    const sections = Object.entries(sets).map(([heading, cards]) => ({ heading, cards }))
    return sortBy(sections, [({ cards }) => -cards.length])
  })
}

/** One visit to the library. Beside a deck, it opens at the title of `firstCard`. */
export function useBrowsing(firstCard: string | undefined): Browsing {
  const { t } = useLibraryText()
  const library = useLibraryStore()
  const query = ref('')
  const filters = shallowRef(NO_FILTERS)
  const shouldShowSamples = computed(() => library.hasOnlySamples || isSampleCard(firstCard ?? ''))
  const isOffered = ({ cardNumber }: ShelvedCard): boolean => shouldShowSamples.value || !isSampleCard(cardNumber)
  const offered = computed(() => library.cards.filter(isOffered))
  const filtered = computed(() => new Set(offered.value.filter((card) => passes(card, filters.value))))
  const typed = computed(() => {
    const printing = readPrinting(query.value)
    return printing && entryOf(printing, 1)
  })

  const sections = computed(() => {
    // Read even with no query, so that it is prepared as the cards arrive and the first key does not wait.
    const { search } = library
    const wanted = filtered.value
    if (!query.value.trim()) return byTitleAndSet([...wanted])
    // A whole number names one card, whatever the filters say.
    const keepWanted = (cards: ShelvedCard[]): ShelvedCard[] =>
      typed.value ? cards : cards.filter((card) => wanted.has(card))
    const found = search(query.value)
    return (['byLabel', 'byText', 'near'] as const)
      .map((how) => ({ heading: t(`found.${how}`), cards: keepWanted(found[how]) }))
      .filter(({ cards }) => cards.length > 0)
  })

  function openAtTitle(): void {
    const title = titleOf(firstCard ?? '')
    if (library.isLoading || !offered.value.some((card) => card.title === title)) return
    filters.value = { ...filters.value, title }
  }

  watch(() => library.isLoading, openAtTitle, { immediate: true })
  void library.load()

  return {
    query,
    filters,
    offered,
    sections,
    shown: computed(() => sections.value.flatMap(({ cards }) => cards)),
    typed,
  }
}
