import { bpChangeOf } from '@playuniare/core/cards'
import { baseNumberOf } from '@playuniare/core/decks'
import { memoize } from '@/composables/memoize'
import { useCardsText } from '@/locales/cards'
import { locale } from '@/locales/i18n'
import { useCatalogStore } from '@/stores/catalog'
import { pictureOf } from '../card-picture'
import { knownFace, type Place } from '../layout/places'

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`
}

/** For a sentence. Without a catalog a card's name is its number, which reads well enough without its set. */
export function shortNameOf(cardNumber: string): string {
  const name = useCatalogStore().nameOf(cardNumber)
  return name === cardNumber ? baseNumberOf(cardNumber) : name
}

export function cardNameOf(place: Place): string {
  const face = knownFace(place.card)
  return face ? pictureOf(face).value.name : useCardsText().t('card.unseen')
}

const describeCounters = memoize(
  (count: number) => useCardsText().t('card.counters', { count }),
  (count) => `${locale.value} ${count}`,
)

/** A card as a screen reader says it. `zoneName` says whose zone it is, too. */
export function describePlace(place: Place, zoneName: string): string {
  const { t } = useCardsText()
  const { card, zone, index } = place
  const parts = [
    cardNameOf(place),
    zone === 'life' ? `${zoneName} ${index + 1}` : zoneName,
    card?.isTapped && t('card.resting'),
    card && bpChangeOf(card) !== 0 && `BP ${signed(bpChangeOf(card))}`,
    card?.marks?.counters && describeCounters(card.marks.counters),
    card?.marks?.note,
  ]
  return parts.filter(Boolean).join(', ')
}
