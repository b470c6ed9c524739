import { defineAsyncComponent } from 'vue'
import type { GameListing } from '@/room/game-screens'
import CardsTile from './CardsTile.vue'
import { useCardsTileText } from './locales/tile'

const { t } = useCardsTileText()

export const cards: GameListing = {
  title: () => t('title'),
  Tile: CardsTile,
  links: [
    { to: '/decks', label: () => t('decks') },
    { to: '/cards', label: () => t('cards') },
  ],
  loadScreens: async () => (await import('./screens')).screens,
  loadRecordTopics: async () => (await import('./records/topics')).cardTopics(),
  tournamentScreens: {
    EntryPicker: defineAsyncComponent(() => import('./decks/EntryPicker.vue')),
    EnteredList: defineAsyncComponent(() => import('./decks/EnteredDeck.vue')),
  },
}
