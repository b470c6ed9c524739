import { type Ask, bpChangeOf, type KeywordGrant, type Zone } from '@playuniare/core/cards'
import { baseNumberOf } from '@playuniare/core/decks'
import { groupBy } from 'es-toolkit'
import { useCatalogStore } from '../../faces/catalog'
import { knownFace, type Place } from '../layout/places'
import { useCardsText } from '../locales/cards'

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`
}

export function describeAsk(ask: Readonly<Ask>): string {
  return ask.kind === 'bp' ? `BP ${signed(ask.amount)}` : useCardsText().t(`asks.${ask.kind}`)
}

/** Each keyword once, with its count if it was given more often. */
export function keywordsOf(grants: readonly Readonly<KeywordGrant>[]): string[] {
  const { t } = useCardsText()
  return Object.values(groupBy(grants, ({ keyword }) => keyword)).flatMap(([first, ...more]) => {
    if (!first) return []
    const name = t(`keywords.${first.keyword}`)
    return more.length > 0 ? `${name} ×${more.length + 1}` : name
  })
}

/** For a sentence. Without a catalog a card's name is its number, which reads well enough without its set. */
export function shortNameOf(cardNumber: string): string {
  const name = useCatalogStore().nameOf(cardNumber)
  return name === cardNumber ? baseNumberOf(cardNumber) : name
}

/** Cuts a name to this many letters. A Korean or Japanese letter is as wide as two Latin ones. */
export function shorten(name: string, room: number): string {
  let width = 0
  const kept = [...name].filter((letter) => (width += letter < '\u1100' ? 1 : 2) <= room).join('')
  return kept === name ? name : `${kept.trimEnd()}…`
}

export function cardNameOf(place: Place): string {
  const face = knownFace(place.card)
  return face ? useCatalogStore().nameOf(face.cardNumber) : useCardsText().t('card.unseen')
}

/** A zone's name, with its owner's. */
export function zoneNameOf(name: string, zone: Zone): string {
  const { t } = useCardsText()
  return t('card.where', { name, zone: t(`zones.${zone}`) })
}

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
    ...keywordsOf(card?.marks?.grants ?? []),
    card?.marks?.isUsed && t('card.used'),
    card?.marks?.counters && t('card.counters', { count: card.marks.counters }),
    card?.marks?.note,
  ]
  return parts.filter(Boolean).join(', ')
}
