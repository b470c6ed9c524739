import './theme.css'
import type { GameListing } from '@/room/game-screens'
import IslandTile from './IslandTile.vue'
import { useIslandTileText } from './locales/tile'

const { t } = useIslandTileText()

export const island: GameListing = {
  title: () => t('title'),
  Tile: IslandTile,
  loadScreens: async () => (await import('./screens')).screens,
}
