import './theme.css'
import type { GameListing } from '@/room/game-screens'
import DungeonTile from './DungeonTile.vue'
import { useDungeonTileText } from './locales/tile'

const { t } = useDungeonTileText()

export const dungeon: GameListing = {
  title: () => t('title'),
  Tile: DungeonTile,
  isCooperative: true,
  loadScreens: async () => (await import('./screens')).screens,
}
