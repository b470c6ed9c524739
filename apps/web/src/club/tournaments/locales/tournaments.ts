import type { TournamentRefusal } from '@playuniare/core/tournament'
import { defineMessages } from '@/platform/locales/define-messages'
import { en } from './tournaments.en'
import { ko } from './tournaments.ko'

export const useTournamentText = defineMessages('tournaments', {
  en: en satisfies { refusals: Record<TournamentRefusal, string> },
  ko,
})
