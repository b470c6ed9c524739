import { at, type Board, CORNERS, SIDES } from '@playuniare/core/island'
import { useIslandText } from '../locales/island'

export function describeTile(board: Board | null, tile: number): string {
  const { terrain, number } = board?.tiles[tile] ?? { terrain: 'desert', number: null }
  return [useIslandText().t(`terrains.${terrain}`), number].filter(Boolean).join(' ')
}

export function describeCorner(board: Board | null, corner: number): string {
  return at(CORNERS, corner)
    .tiles.map(({ index }) => describeTile(board, index))
    .join(', ')
}

export function describeSide(board: Board | null, side: number): string {
  return at(SIDES, side)
    .ends.map(({ index }) => describeCorner(board, index))
    .join(' – ')
}
