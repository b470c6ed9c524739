import { defineMessages } from '@/platform/locales/define-messages'

export const useNoticeText = defineMessages('notices', {
  en: {
    fromOwner: 'From the owner',
    accesses: {
      'rescue-issued': '{name}, an owner, made a rescue code for you on {time}.',
      'rescue-used': 'A rescue code from {name} was used to sign in as you on {time}.',
      'backup-downloaded':
        '{name}, an owner, downloaded a backup on {time}, during your game. A backup holds every hidden card.',
    },
    rescueHint:
      'A rescue code opens your decks and games. If you did not ask for one, sign out your other browsers in the settings. This notice stays for 30 days.',
    understood: 'Got it',
  },
  ko: {
    fromOwner: '운영자 공지',
    accesses: {
      'rescue-issued': '운영자 {name} 님이 {time}에 내 계정의 임시 복구 코드를 발급했습니다.',
      'rescue-used': '{name} 님이 발급한 임시 복구 코드로 {time}에 로그인되었습니다.',
      'backup-downloaded':
        '게임 중이던 {time}에 운영자 {name} 님이 백업을 내려받았습니다. 백업에는 비공개 카드가 모두 들어 있습니다.',
    },
    rescueHint:
      '이 코드로는 내 덱과 게임을 볼 수 있습니다. 요청한 적이 없다면 설정에서 다른 브라우저를 모두 로그아웃해 주세요. 이 알림은 30일 동안 표시됩니다.',
    understood: '확인',
  },
})
