import { defineMessages } from '@/platform/locales/define-messages'
import { roomEnglish } from './room.en'
import { roomKorean } from './room.ko'

export const useRoomText = defineMessages('room', { en: roomEnglish, ko: roomKorean })
