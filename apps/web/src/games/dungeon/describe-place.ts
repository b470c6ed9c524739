import { useDungeonText } from './locales/dungeon'

const { t } = useDungeonText()

/** Floors count the rooms entered, so there is none before the first. */
export const describePlace = ({ act, floor }: { act: number; floor: number }): string =>
  t(floor === 0 ? 'entrance' : 'place', { act, floor })
