import type { AnyGame, ResourceName, Seat, Typed } from '@playuniare/core/engine'
import { type GameId, isGameId, loadGame } from '@playuniare/core/games'
import type { HistoryEntry, Refusal } from '@playuniare/core/protocol'
import type { Component } from 'vue'
import type { RouteRecordRaw } from 'vue-router'
import { useHomeText } from '@/views/locales/home'

/** What the app needs of a game. Its components read the room store. */
export interface GameScreens {
  /** Fills its parent. One that plays events back emits `behind` with whether it has more to show; the result waits. */
  Table: Component
  /** This seat's choices and the host's options. */
  LobbySetup: Component
  /** Shown in the result panel. */
  ResultDetails?: Component
  /** Stands in for the server's `resolve` in solo play. */
  resolveSolo?(name: ResourceName): Promise<unknown>
  /** Sent for each seat of a new solo room, before it is readied. */
  soloOpening?(seat: Seat, seatCount: number): Typed[]
  /** Sent once on sitting in an online lobby. */
  lobbyOpening?(view: unknown, seat: Seat): Typed[]
  /** The moments of a replay worth jumping to. `step` is how many entries have been played by then. */
  markers(entries: readonly HistoryEntry[]): { step: number; label: string }[]
  /** An entry's log lines as plain text, for the prompt that asks to undo them. */
  describeEntry(entry: HistoryEntry): string[]
  /** Words the game's own reasons for a refusal. */
  describeRefusal?(refusal: Refusal): string | undefined
}

export interface LoadedGame {
  game: AnyGame
  screens: GameScreens
}

const screenLoaders: Record<GameId, () => Promise<{ screens: GameScreens }>> = {
  cards: () => import('@/games/cards/screens'),
  island: () => import('@/games/island/screens'),
  dungeon: () => import('@/games/dungeon/screens'),
}

/** Pages that belong to one game. */
export const gameRoutes: RouteRecordRaw[] = [
  { path: '/import', component: () => import('@/views/ImportView.vue') },
  { path: '/decks', component: () => import('@/views/DecksView.vue') },
  { path: '/d/:deckId', component: () => import('@/views/DeckView.vue'), props: true },
  { path: '/village', component: () => import('@/views/VillageView.vue') },
]

/** Those of them that the header links to. */
export const gamePages = [{ to: '/decks', label: () => useHomeText().t('cards.decks') }]

export function titleOfGame(id: string): string {
  return isGameId(id) ? useHomeText().t(`${id}.title`) : id
}

/** Fetches a game's rules and screens, which no page carries until then. */
export async function loadGameWithScreens(id: string): Promise<LoadedGame> {
  const [game, file] = await Promise.all([loadGame(id), isGameId(id) ? screenLoaders[id]() : undefined])
  if (!game || !file) throw new Error(`This release has no game "${id}"`)
  return { game, screens: file.screens }
}
