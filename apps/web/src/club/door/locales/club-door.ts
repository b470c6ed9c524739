import { defineMessages } from '@/platform/locales/define-messages'

export const useClubDoorText = defineMessages('clubDoor', {
  en: {
    title: 'Members only',
    hint: 'Enter the club password once, and this browser is in.',
    invited: 'Enter the club password, and you go straight on to your link.',
    password: 'Club password',
    passwordHint: 'Whoever invited you has it.',
    wrong: 'That is not the club password. It may have changed, so ask a member.',
    enter: 'Come in',
    member: 'Already a member?',
  },
  ko: {
    title: '회원 전용입니다',
    hint: '클럽 비밀번호는 처음 한 번만 입력하면 됩니다.',
    invited: '클럽 비밀번호를 입력하면 받은 링크로 바로 이어집니다.',
    password: '클럽 비밀번호',
    passwordHint: '초대한 사람에게 물어보세요.',
    wrong: '클럽 비밀번호가 맞지 않습니다. 바뀌었을 수 있으니 회원에게 물어보세요.',
    enter: '들어가기',
    member: '이미 회원인가요?',
  },
})
