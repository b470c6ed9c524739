import { defineMessages } from './define-messages'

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
    recovery: {
      title: 'Recovery code',
      hint: 'There is no sign-up: this browser is your key. A code brings your decks, seats and games to another browser, or back after this one is cleared.',
      create: 'Create a recovery code',
      shownOnce: 'Keep it somewhere safe: it is shown only now, and whoever has it can play as you.',
      replaceTitle: 'Replace your recovery code?',
      replaceHint: 'The code you made before will stop working. Browsers that have used it stay signed in.',
      replace: 'Replace it',
      enter: 'Have a recovery code?',
      enterHint: 'This browser becomes that player, and leaves its present decks and seats behind. Solo games stay.',
      recover: 'Recover',
      wrong: 'No player has that code. Check it, or make a new one in your other browser.',
      welcome: 'Welcome back, {name}',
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
    recovery: {
      title: '복구 코드',
      hint: '회원 가입 없이 이 브라우저가 계정 역할을 합니다. 복구 코드가 있으면 다른 브라우저에서도, 데이터가 지워진 뒤에도 덱과 자리, 전적을 되찾을 수 있습니다.',
      create: '복구 코드 만들기',
      shownOnce:
        '지금만 표시되니 안전한 곳에 보관해 주세요. 코드를 아는 사람은 누구나 내 이름으로 플레이할 수 있습니다.',
      replaceTitle: '복구 코드를 새로 만들까요?',
      replaceHint: '이전 코드는 더 이상 쓸 수 없습니다. 이미 복구한 브라우저는 그대로 유지됩니다.',
      replace: '새로 만들기',
      enter: '복구 코드가 있나요?',
      enterHint:
        '이 브라우저가 그 플레이어로 바뀌며, 지금의 덱과 자리는 넘어가지 않습니다. 혼자 연습한 기록은 남습니다.',
      recover: '복구',
      wrong: '일치하는 복구 코드가 없습니다. 다시 확인하거나 원래 브라우저에서 새로 만들어 주세요.',
      welcome: '{name} 님, 다시 만나 반갑습니다',
    },
  },
})
