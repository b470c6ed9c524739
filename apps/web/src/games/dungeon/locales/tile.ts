import { defineMessages } from '@/platform/locales/define-messages'

export const useDungeonTileText = defineMessages('dungeon-tile', {
  en: {
    title: 'The dungeon',
    eyebrow: 'Deck-building roguelike · 1–4 players',
    pitch: 'Build a deck on the way down, take up a job, and face five bosses alone or with friends.',
    solo: 'To the village',
  },
  ko: {
    title: '던전',
    eyebrow: '덱 빌딩 로그라이크 · 1~4인',
    pitch: '덱을 키우고 전직하며 내려가, 혼자 또는 친구와 다섯 보스에 도전하세요.',
    solo: '마을로 가기',
  },
})
