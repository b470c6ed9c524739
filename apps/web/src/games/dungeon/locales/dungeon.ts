import { defineMessages } from '@/platform/locales/define-messages'
import { en } from './dungeon.en'
import { ko } from './dungeon.ko'

export const useDungeonText = defineMessages('dungeon', { en, ko })
