import { defineMessages } from '@/platform/locales/define-messages'

export const useDungeonRulesText = defineMessages('dungeon-rules', {
  en: {
    path: {
      title: 'The way down',
      text: 'Pick a path through each act, room by room, and beat the boss at its end. You heal fully between acts.',
    },
    turn: { title: 'A turn', text: 'Each turn brings 3 energy and 5 cards. What you do not play is discarded.' },
    intent: {
      title: 'Enemies',
      text: 'The sign over an enemy is what it will do next, at its final value. Press an enemy to read its rule. Block stops damage until your next turn.',
    },
    jobs: {
      title: 'Jobs',
      text: 'After the first boss you take up a job, with a rule and cards of its own. Late in the run it grows into a third job.',
    },
    souls: {
      title: 'Souls',
      text: 'Every run pays souls, and so does each boss. In the village they unlock cards, relics and starts.',
    },
    party: {
      title: 'A party',
      text: 'Up to four play together. All act at once, the path is put to a vote, and the fallen return after a win.',
    },
  },
  ko: {
    path: {
      title: '모험',
      text: '막마다 길을 골라 방을 하나씩 지나고, 끝에서 보스를 쓰러뜨리세요. 막이 바뀌면 체력을 모두 회복합니다.',
    },
    turn: { title: '턴 진행', text: '턴마다 에너지 3과 카드 5장을 받습니다. 쓰지 않은 카드는 버립니다.' },
    intent: {
      title: '적',
      text: '적 머리 위의 표시는 다음 행동과 최종 수치입니다. 적을 누르면 고유 규칙을 볼 수 있습니다. 방어도는 다음 내 턴까지 피해를 막습니다.',
    },
    jobs: {
      title: '전직',
      text: '첫 보스를 잡으면 전직해 고유 효과와 전용 카드를 얻습니다. 모험 후반에는 3차 전직을 할 수 있습니다.',
    },
    souls: {
      title: '영혼',
      text: '모험을 마치거나 보스를 잡을 때마다 영혼을 얻습니다. 마을에서 카드와 유물, 출발 선물을 해금하세요.',
    },
    party: {
      title: '파티',
      text: '최대 4명이 함께합니다. 모두 동시에 행동하고 길은 투표로 정하며, 쓰러진 동료는 전투에서 이기면 일어납니다.',
    },
  },
})
