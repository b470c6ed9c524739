import { defineMessages } from '@/platform/locales/define-messages'

export const useDoorText = defineMessages('door', {
  en: {
    join: {
      label: 'Room code',
      button: 'Join',
      invalid: 'A room code is six letters and digits, with no 0, O, 1, I or L.',
    },
    title: 'Room {code}',
    invited: 'You are invited to play',
    watching: 'You are invited to watch',
    full: 'Every seat is taken',
    fullHint:
      'Is one of them yours? In the browser where you sat down, open the room menu and choose “Continue in another browser”. Enter its code here, or use your password.',
    returning: 'Played here before, in another browser or app?',
    signIn: 'Sign in by password or code',
    watch: 'Watch',
    askForSeat: 'Ask for the seat of {name}',
    entering: 'Entering the room…',
    missing: 'There is no such room',
    missingHint: 'Check the code with whoever sent it, and enter it again.',
    failed: 'The room cannot be reached',
    retrying: 'This page keeps trying.',
    signedOut: 'Sign in to enter the room',
    signedOutHint: 'If you have a seat here, it is kept for you.',
  },
  ko: {
    join: {
      label: '방 코드',
      button: '참가',
      invalid: '방 코드는 영문과 숫자 6자리이며 0, O, 1, I, L은 쓰지 않습니다.',
    },
    title: '방 {code}',
    invited: '대전에 초대받았습니다',
    watching: '관전에 초대받았습니다',
    full: '빈자리가 없습니다',
    fullHint:
      '내 자리가 있나요? 처음 앉았던 브라우저의 방 메뉴에서 ‘다른 브라우저에서 이어하기’를 누르고, 나오는 코드를 여기에 입력하세요. 비밀번호로 로그인해도 됩니다.',
    returning: '다른 브라우저나 앱에서 플레이한 적이 있나요?',
    signIn: '비밀번호나 코드로 로그인',
    watch: '관전하기',
    askForSeat: '{name} 자리 요청',
    entering: '방에 들어가는 중…',
    missing: '없는 방입니다',
    missingHint: '보낸 사람에게 코드를 확인하고 다시 입력해 주세요.',
    failed: '방에 연결할 수 없습니다',
    retrying: '자동으로 다시 시도합니다.',
    signedOut: '방에 들어가려면 로그인해 주세요',
    signedOutHint: '앉아 있던 자리는 그대로 남아 있습니다.',
  },
})
