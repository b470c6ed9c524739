import { defineMessages } from '@/platform/locales/define-messages'

export const useLaunchText = defineMessages('launch', {
  en: {
    createRoom: 'Create room',
    createRoomFor: 'Create room: {game}',
  },
  ko: {
    createRoom: '방 만들기',
    createRoomFor: '방 만들기: {game}',
  },
})
