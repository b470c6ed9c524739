import type { GameId } from '@playuniare/core/games'
import type { Component } from 'vue'
import DungeonTile from '@/games/dungeon/DungeonTile.vue'
import IslandTile from '@/games/island/IslandTile.vue'

/** In the order shown, under the card table's banner. Not in `games.ts`, which the tiles import. */
export const tiles: Record<Exclude<GameId, 'cards'>, Component> = {
  island: IslandTile,
  dungeon: DungeonTile,
}
