import { defineMessages } from '@/platform/locales/define-messages'

export const useIslandTileText = defineMessages('island-tile', {
  en: {
    title: 'The island',
    eyebrow: 'Trade and build · 2–6 players',
    pitch: 'Settle the best land, bargain with friends, and keep the robber off your fields.',
    solo: 'Play bots',
    setUp: 'Choose bots and your colour',
  },
  ko: {
    title: '섬 개척',
    eyebrow: '교역과 건설 · 2~6인',
    pitch: '좋은 땅을 먼저 차지하고, 친구와 흥정하고, 도둑을 피하세요.',
    solo: '봇과 대전',
    setUp: '봇과 내 색 고르기',
  },
})
