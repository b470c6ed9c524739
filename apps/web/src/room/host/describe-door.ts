import type { Door } from '@playuniare/core/protocol'
import { useHostText } from '../locales/host'

export type DoorSettings = Pick<Door, 'isListed' | 'isLocked' | 'allowsSpectators'>

/** A few words for each way in which a door differs from a new room's. */
export function describeDoor({ isListed, isLocked, allowsSpectators }: DoorSettings): string[] {
  const { t } = useHostText()
  return [
    ...(isListed ? [t('state.listed')] : []),
    ...(isLocked ? [t('state.locked')] : []),
    ...(allowsSpectators ? [] : [t('state.noSpectators')]),
  ]
}
