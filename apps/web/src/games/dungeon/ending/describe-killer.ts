import { content, type ReadonlyHero } from '@playuniare/core/dungeon'
import { locale } from '@/platform/locales/i18n'
import icons from '../icons.json'
import { useEndingText } from '../locales/ending'

const { t } = useEndingText()

/** The card, the enemy or the status that dealt the last blow. */
export function describeKiller({ kind, enemyId, cardId }: NonNullable<ReadonlyHero['killer']>): {
  icon: string
  text: string
} {
  const cause = content.cards.get(cardId ?? '') ?? content.enemies.get(enemyId ?? '') ?? content.statuses.get(kind)
  if (!cause) return { icon: icons.killer, text: t('ownWounds') }
  return { icon: cause.icon, text: t('killer', { name: cause.name[locale.value] }) }
}
