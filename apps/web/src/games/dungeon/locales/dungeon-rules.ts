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
      text: 'The sign over an enemy is what it will do next, at its final value. Block stops damage until your next turn.',
    },
    jobs: {
      title: 'Jobs',
      text: 'A boss offers a relic or a job. A job brings its own cards, and later bosses offer its advanced rank.',
    },
    souls: {
      title: 'Souls',
      text: 'Each boss that you beat with a job leaves a soul, which you keep even if you fall.',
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
      text: '적 머리 위의 표시는 다음 행동과 최종 수치입니다. 방어도는 다음 내 턴까지 피해를 막습니다.',
    },
    jobs: {
      title: '전직',
      text: '보스를 잡으면 유물이나 전직을 고릅니다. 전직하면 전용 카드가 나오고, 이후 보스에게서 상위 전직을 할 수 있습니다.',
    },
    souls: { title: '영혼', text: '전직한 상태로 보스를 잡을 때마다 영혼을 하나 얻습니다. 영혼은 쓰러져도 남습니다.' },
    party: {
      title: '파티',
      text: '최대 4명이 함께합니다. 모두 동시에 행동하고 길은 투표로 정하며, 쓰러진 동료는 전투에서 이기면 일어납니다.',
    },
  },
})
