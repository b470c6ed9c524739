import { defineMessages } from '@/platform/locales/define-messages'

export const useEndingText = defineMessages('dungeon-ending', {
  en: {
    killer: 'Felled by {name}',
    ownWounds: 'Felled by their own wounds',
    unlocked: 'Ascension {level} is unlocked',
    seed: 'Seed {seed}',
    seedAgain: 'Play this seed again',
    daily: 'Your first run of the day stands on the leaderboard, on the village’s board.',
    points: '{count} point | {count} points',
    details: 'About the run',
    pages: { score: 'Score', deck: 'Deck', path: 'Path' },
    lines: {
      rooms: '{count} room cleared | {count} rooms cleared',
      elites: '{count} elite beaten | {count} elites beaten',
      bosses: '{count} boss beaten | {count} bosses beaten',
      victory: 'The run is won',
      health: '{count} HP left',
      gold: '{count} gold kept',
      ascension: 'Ascension {count}',
    },
  },
  ko: {
    killer: '사망 원인: {name}',
    ownWounds: '스스로 입은 상처로 쓰러짐',
    unlocked: '승천 {level} 해금',
    seed: '시드 {seed}',
    seedAgain: '같은 시드로 다시 하기',
    daily: '그날의 첫 모험은 마을 게시판의 순위표에 오릅니다.',
    points: '{count}점',
    details: '모험 기록',
    pages: { score: '점수', deck: '덱', path: '경로' },
    lines: {
      rooms: '돌파한 방 {count}개',
      elites: '정예 처치 {count}회',
      bosses: '보스 처치 {count}회',
      victory: '모험 클리어',
      health: '남은 체력 {count}',
      gold: '남은 골드 {count}',
      ascension: '승천 {count}',
    },
  },
})
