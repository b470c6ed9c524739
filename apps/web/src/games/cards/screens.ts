import { isTable, isTableEvent } from '@playuniare/core/cards'
import { sampleDeckIds } from '@playuniare/core/decks'
import type { GameScreens } from '@/room/game-screens'
import { textOfLine } from '@/room/log/log-line'
import { loadCurrentDeck } from './decks/current-deck'
import { useDecksStore } from './decks/store'
import LobbySetup from './LobbySetup.vue'
import { shortNameOf } from './table/board/describe-place'
import CardTable from './table/CardTable.vue'
import GameSummary from './table/GameSummary.vue'
import { useCardsText } from './table/locales/cards'
import { logLinesOf } from './table/log/log-lines'
import { findSeenFace } from './table/log/seen-faces'

export const screens: GameScreens = {
  Table: CardTable,
  LobbySetup,
  ResultDetails: GameSummary,
  resolveSolo: ({ id }) => loadCurrentDeck(id),
  soloOpening(seat) {
    const { lastDeckId } = useDecksStore()
    return [
      {
        type: 'deck-selected',
        deckId: seat === 0 ? lastDeckId : sampleDeckIds.find((deckId) => deckId !== lastDeckId),
      },
    ]
  },
  lobbyOpening: (view, seat) =>
    isTable(view) && !view.seats[seat]?.hasDeck ? [{ type: 'deck-selected', deckId: useDecksStore().lastDeckId }] : [],
  markers: (entries) =>
    entries.flatMap(({ events }, index) =>
      events
        .filter(isTableEvent)
        .flatMap((event) =>
          event.type === 'turn-passed'
            ? { step: index + 1, label: useCardsText().t('turn.number', { number: event.turn.number }) }
            : [],
        ),
    ),
  describeEntry: (entry, context) =>
    logLinesOf(entry, {
      seat: context.nameOf,
      card: ({ cardNumber }) => shortNameOf(cardNumber),
      faceOf: (instanceId) => findSeenFace(context, instanceId),
    }).map(textOfLine),
  nameTiebreak: (name) => useCardsText().lookUp(`zones.${name}`),
  describeRefusal: ({ reason }) => useCardsText().lookUp(`refusals.${reason}`),
}
