import type { Board, Corner, Side, TilePlace } from '@playuniare/core/island'
import { useIslandText } from '../locales/island'

export function describeTile(board: Board | null, { index }: TilePlace): string {
  const { terrain, number } = board?.tiles[index] ?? { terrain: 'desert', number: null }
  return [useIslandText().t(`terrains.${terrain}`), number].filter(Boolean).join(' ')
}

export function describeCorner(board: Board | null, { tiles }: Corner): string {
  return tiles.map((tile) => describeTile(board, tile)).join(', ')
}

export function describeSide(board: Board | null, { ends }: Side): string {
  return ends.map((corner) => describeCorner(board, corner)).join(' – ')
}
