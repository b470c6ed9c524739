import { defineMessages } from '@/platform/locales/define-messages'
import { cardsEnglish } from './cards.en'
import { cardsKorean } from './cards.ko'

export const useCardsText = defineMessages('cards', { en: cardsEnglish, ko: cardsKorean })
