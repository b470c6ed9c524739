import { defineMessages } from '@/platform/locales/define-messages'

export const useCallText = defineMessages('calls', {
  en: {
    label: 'Your tournament',
    where: 'Round {round} · {name}',
    table: 'Table {table}, against {opponent}',
    bye: 'You have a bye this round',
    go: 'Go',
    look: 'Standings',
  },
  ko: {
    label: '내 대회',
    where: '{round}라운드 · {name}',
    table: '{table}번 테이블, 상대 {opponent}',
    bye: '이번 라운드는 부전승입니다',
    go: '이동',
    look: '순위 보기',
  },
})
