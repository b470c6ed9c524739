import { defineMessages } from '@/platform/locales/define-messages'

export const useTrialText = defineMessages('trial', {
  en: {
    title: 'Trial hand',
    hint: 'See how the deck opens. No record is kept.',
    handNumber: 'Hand {number}',
    afterMulligan: 'Hand {number}, after a mulligan',
    deal: 'Deal a hand',
    mulligan: 'Mulligan',
    draw: 'Draw',
    hand: 'Opening hand',
    draws: 'Drawn since',
    life: 'Set aside as life',
    enlarge: 'Enlarge {name}',
  },
  ko: {
    title: '손패 테스트',
    hint: '첫 손패를 미리 뽑아 보세요. 전적에는 남지 않습니다.',
    handNumber: '{number}번째 손패',
    afterMulligan: '{number}번째 손패 (멀리건 후)',
    deal: '손패 뽑기',
    mulligan: '멀리건',
    draw: '드로우',
    hand: '첫 손패',
    draws: '드로우한 카드',
    life: '라이프로 간 카드',
    enlarge: '{name} 크게 보기',
  },
})
