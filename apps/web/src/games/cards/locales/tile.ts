import { defineMessages } from '@/platform/locales/define-messages'

export const useCardsTileText = defineMessages('cards-tile', {
  en: {
    title: 'Card table',
    eyebrow: 'For Union Arena · 1–2 players',
    pitch:
      'Bring your deck and play as you would across a real table. Your hand stays yours, and every game is a replay.',
    solo: 'Play solo',
    bothSeats: 'Play both seats',
    importDeck: 'Import a deck',
    decks: 'Decks',
    cards: 'Cards',
  },
  ko: {
    title: '카드 테이블',
    eyebrow: '유니온 아레나 · 1~2인',
    pitch: '내 덱을 가져와 마주 앉은 것처럼 플레이하세요. 손패는 나만 보고, 모든 게임은 리플레이로 남습니다.',
    solo: '혼자 연습',
    bothSeats: '양쪽 모두 플레이',
    importDeck: '덱 가져오기',
    decks: '덱',
    cards: '카드',
  },
})
