import { defineMessages } from '@/platform/locales/define-messages'

export const useHomeText = defineMessages('home', {
  en: {
    title: 'Play',
    join: {
      title: 'Join a friend',
      hint: 'Enter the code of a room or a tournament, or paste its link.',
      tournaments: 'Organise a tournament, or see yours',
    },
    resume: {
      title: 'Continue',
      empty: 'Games that you leave unfinished wait for you here.',
      failed: 'Your rooms could not be loaded.',
      solo: 'Solo practice',
      against: 'vs {name}',
      together: 'With {name}',
      alone: 'On your own',
      waiting: 'Waiting for a player',
      lobby: 'In the lobby',
      playing: 'In play',
      finished: 'Finished',
    },
  },
  ko: {
    title: '플레이',
    join: {
      title: '친구 방에 참가',
      hint: '방이나 대회의 코드를 입력하거나 초대 링크를 붙여 넣으세요.',
      tournaments: '대회 열기 · 내 대회',
    },
    resume: {
      title: '이어서 하기',
      empty: '끝나지 않은 게임이 여기에 표시됩니다.',
      failed: '참가 중인 방을 불러오지 못했습니다.',
      solo: '혼자 연습',
      against: 'vs {name}',
      together: '{name} 님과 함께',
      alone: '혼자 플레이',
      waiting: '상대를 기다리는 중',
      lobby: '대기실',
      playing: '진행 중',
      finished: '종료',
    },
  },
})
