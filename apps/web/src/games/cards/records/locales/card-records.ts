import { defineMessages } from '@/platform/locales/define-messages'

export const useCardRecordsText = defineMessages('cardRecords', {
  en: {
    unknown: 'Unknown',
    deck: { title: 'My deck', rates: 'Win rate by deck', numbered: '{name} ({number})' },
    opponent: {
      title: 'Opposing title',
      rates: 'Win rate by opposing title',
      phrase: 'against {title}',
      unseen: 'No card seen',
    },
    order: {
      title: 'First or second',
      rates: 'Win rate going first or second',
      first: 'Went first',
      second: 'Went second',
    },
    turns: {
      title: 'Turns',
      phrase: '{count} turn | {count} turns',
      range: '{from}–{to} turns',
      open: '{from} turns or more',
    },
  },
  ko: {
    unknown: '알 수 없음',
    deck: { title: '내 덱', rates: '덱별 승률', numbered: '{name} ({number})' },
    opponent: { title: '상대 작품', rates: '상대 작품별 승률', phrase: '상대 {title}', unseen: '확인 못 함' },
    order: { title: '선후공', rates: '선후공별 승률', first: '선공', second: '후공' },
    turns: { title: '턴 수', phrase: '{count}턴', range: '{from}~{to}턴', open: '{from}턴 이상' },
  },
})
