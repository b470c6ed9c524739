import { FORMER_PLAYER_NAME } from '@playuniare/core/protocol'
import { useCommonText } from './common'

const formerName = new RegExp(`^${FORMER_PLAYER_NAME}(?=( #\\w+)?$)`)

/** A player's name as it is shown. That of an erased player is in the reader's language, with or without a tag. */
export function shownName(name: string): string {
  return name.replace(formerName, () => useCommonText().t('formerPlayer'))
}
