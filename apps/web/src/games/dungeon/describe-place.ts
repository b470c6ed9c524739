import { ACT_COUNTS, type ReadonlyRun } from '@playuniare/core/dungeon'
import { useDungeonText } from './locales/dungeon'

const { t } = useDungeonText()

/** The act out of the run's acts, and the floor within that act. */
export function describePlace({ mode, act, path }: ReadonlyRun): string {
  return t(path.length === 0 ? 'entrance' : 'place', { act, acts: ACT_COUNTS[mode], floor: path.length })
}
