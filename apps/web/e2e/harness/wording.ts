import { escapeRegExp, mapValues } from 'es-toolkit'
import { useClubDoorText } from '@/club/door/locales/club-door'
import { useNoticeText } from '@/club/notices/locales/notices'
import { useOwnerText } from '@/club/owner/locales/owner'
import { useSourcesText } from '@/games/cards/sources/locales/sources'
import { useRoomListText } from '@/club/find/locales/room-list'
import { useCallText } from '@/club/tournaments/locales/calls'
import { useTournamentText } from '@/club/tournaments/locales/tournaments'
import { useDeckToolsText } from '@/games/cards/decks/locales/deck-tools'
import { useDeckText } from '@/games/cards/decks/locales/decks'
import { useTrialText } from '@/games/cards/decks/trial/locales/trial'
import { useEditorText } from '@/games/cards/editor/locales/editor'
import { useCardFaceText } from '@/games/cards/faces/locales/card-face'
import { useLibraryText } from '@/games/cards/library/locales/library'
import { useCardsTileText } from '@/games/cards/locales/tile'
import { useCardRecordsText } from '@/games/cards/records/locales/card-records'
import { useCardActionsText } from '@/games/cards/table/locales/card-actions'
import { useCardHelpText } from '@/games/cards/table/locales/card-help'
import { useCardLogText } from '@/games/cards/table/locales/card-log'
import { useCardsText } from '@/games/cards/table/locales/cards'
import { useDungeonText } from '@/games/dungeon/locales/dungeon'
import { useDungeonRulesText } from '@/games/dungeon/locales/dungeon-rules'
import { useEndingText } from '@/games/dungeon/locales/ending'
import { useDungeonTileText } from '@/games/dungeon/locales/tile'
import { useVillageText } from '@/games/dungeon/locales/village'
import { useIslandText } from '@/games/island/locales/island'
import { useIslandLogText } from '@/games/island/locales/island-log'
import { useIslandTileText } from '@/games/island/locales/tile'
import { useTradeText } from '@/games/island/locales/trade'
import { useLaunchText } from '@/games/locales/launch'
import { useCommonText } from '@/platform/locales/common'
import { type Locale, locale } from '@/platform/locales/i18n'
import { usePlayerText } from '@/player/locales/player'
import { useSignInText } from '@/player/locales/sign-in'
import { useRecordsText } from '@/replay/locales/records'
import { useDoorText } from '@/room/locales/door'
import { useHostText } from '@/room/locales/host'
import { useMatchText } from '@/room/locales/match'
import { useRoomText } from '@/room/locales/room'
import { useSharingText } from '@/room/locales/sharing'
import { useCreditsText } from '@/views/locales/credits'
import { useHomeText } from '@/views/locales/home'

const AREAS = {
  calls: useCallText,
  cardSources: useSourcesText,
  clubDoor: useClubDoorText,
  notices: useNoticeText,
  owner: useOwnerText,
  cardActions: useCardActionsText,
  cardFace: useCardFaceText,
  cardHelp: useCardHelpText,
  cardLibrary: useLibraryText,
  cardLog: useCardLogText,
  cardRecords: useCardRecordsText,
  cards: useCardsText,
  cardsTile: useCardsTileText,
  common: useCommonText,
  credits: useCreditsText,
  deckEditor: useEditorText,
  decks: useDeckText,
  deckTools: useDeckToolsText,
  door: useDoorText,
  dungeon: useDungeonText,
  dungeonEnding: useEndingText,
  dungeonRules: useDungeonRulesText,
  dungeonTile: useDungeonTileText,
  home: useHomeText,
  host: useHostText,
  island: useIslandText,
  islandLog: useIslandLogText,
  islandTile: useIslandTileText,
  islandTrade: useTradeText,
  launch: useLaunchText,
  match: useMatchText,
  player: usePlayerText,
  records: useRecordsText,
  room: useRoomText,
  roomList: useRoomListText,
  sharing: useSharingText,
  signIn: useSignInText,
  tournaments: useTournamentText,
  trial: useTrialText,
  village: useVillageText,
}

function wordingIn(language: Locale) {
  return mapValues(AREAS, (useText, area) => (path: string, values?: Record<string, string | number>) => {
    locale.value = language
    const message = useText().lookUp(path, values)
    if (message === undefined) throw new Error(`There is no message "${path}" in ${area}`)
    return message
  })
}

/** The app's own messages, by area and key: `en.room('menu.title')`. */
export const en = wordingIn('en')
export const ko = wordingIn('ko')

/** A pattern for exactly one of these texts. */
export function oneOf(...texts: string[]) {
  return new RegExp(`^(${texts.map(escapeRegExp).join('|')})$`)
}

/** The same messages as patterns for either language, for the steps that tests in both share. */
export const either = mapValues(AREAS, (_, area) => (path: string) => oneOf(en[area](path), ko[area](path)))

/** Values for `like`. */
export const ANY_NUMBER = '<number>'
export const ANY_TEXT = '<text>'

/** A pattern for text that holds this message, in which `ANY_NUMBER` and `ANY_TEXT` match what they say. */
export function like(message: string, { isWhole = false } = {}) {
  const pattern = escapeRegExp(message).replaceAll(ANY_NUMBER, '\\d+').replaceAll(ANY_TEXT, '.*')
  return new RegExp(isWhole ? `^${pattern}$` : pattern)
}

/** The name of the home page's button that creates a room for the card table. */
export const createCardRoom = (words: typeof en) => words.launch('createRoomFor', { game: words.cardsTile('title') })
