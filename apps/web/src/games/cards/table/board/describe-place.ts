import { bpChangeOf, type Zone } from '@playuniare/core/cards'
import { baseNumberOf } from '@playuniare/core/decks'
import { locale } from '@/platform/locales/i18n'
import { memoize } from '@/platform/memoize'
import { pictureOf } from '../../faces/card-picture'
import { useCatalogStore } from '../../faces/catalog'
import { knownFace, type Place } from '../layout/places'
import { useCardsText } from '../locales/cards'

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

/** Says whose zone it is, too. Wording a message is slow, and a table has some seventy cards in eighteen zones. */
export const zoneNameOf = memoize(
  (name: string, zone: Zone) => {
    const { t } = useCardsText()
    return t('card.where', { name, zone: t(`zones.${zone}`) })
  },
  (name, zone) => `${locale.value} ${zone} ${name}`,
)

const describeCounters = memoize(
  (count: number) => useCardsText().t('card.counters', { count }),
  (count) => `${locale.value} ${count}`,
)

/** A card as a screen reader says it. */
export function describePlace(place: Place, ownerName: string): string {
  const { t } = useCardsText()
  const { card, zone, index } = place
  const zoneName = zoneNameOf(ownerName, zone)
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
