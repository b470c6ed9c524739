import { defineMessages } from '@/platform/locales/define-messages'

export const usePlayerText = defineMessages('player', {
  en: {
    name: {
      label: 'Your name',
      question: 'What should we call you?',
      hint: 'Other players see this name. You can change it later.',
      confirm: 'Let’s play',
      invalid: 'A name has 1 to {limit} characters.',
      saved: 'Name saved',
    },
    signIn: 'Sign in',
    signedOut: { title: 'This browser is signed out', banner: 'This browser is signed out. Solo play still works.' },
    banned: 'An owner has banned this player. Ask them if that is a mistake.',
    offer: {
      title: 'Set a password',
      hint: 'A password keeps your decks and games if you lose this browser.',
      decline: 'Not now',
    },
  },
  ko: {
    name: {
      label: '닉네임',
      question: '닉네임을 정해 주세요',
      hint: '다른 플레이어에게 보이는 이름입니다. 나중에 바꿀 수 있습니다.',
      confirm: '시작하기',
      invalid: '닉네임은 1~{limit}자로 입력해 주세요.',
      saved: '닉네임을 저장했습니다',
    },
    signIn: '로그인',
    signedOut: {
      title: '이 브라우저는 로그아웃되었습니다',
      banner: '로그아웃된 상태입니다. 혼자 연습은 계속할 수 있습니다.',
    },
    banned: '운영자가 이 플레이어의 이용을 정지했습니다. 착오라면 운영자에게 문의해 주세요.',
    offer: {
      title: '비밀번호 설정',
      hint: '비밀번호가 있으면 기기를 바꿔도 덱과 전적이 그대로 남습니다.',
      decline: '나중에',
    },
  },
})
