import {
  classOf,
  giftOf,
  giftText,
  jobName,
  jobOf,
  jobText,
  potionOf,
  potionText,
  type ReadonlyHero,
  type ReadonlyOption,
  relicOf,
  relicText,
} from '@playuniare/core/dungeon'
import { locale } from '@/platform/locales/i18n'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'
import { CLASS_COLORS } from '../looks'

export interface Described {
  icon: string
  tint: string
  name: string
  lines: string[]
  tag?: string
}

const { t } = useDungeonText()

export function describeRelic(relicId: string): Described {
  const { icon, name } = relicOf(relicId)
  return {
    icon,
    tint: 'var(--color-relic)',
    name: name[locale.value],
    lines: relicText(relicId, locale.value),
    tag: t('room.tags.relic'),
  }
}

export function describePotion(potionId: string): Described {
  const { icon, name } = potionOf(potionId)
  return {
    icon,
    tint: 'var(--color-potion)',
    name: name[locale.value],
    lines: potionText(potionId, locale.value),
    tag: t('room.tags.potion'),
  }
}

export function describeSouls(count: number): Described {
  return { icon: icons.soul, tint: 'var(--color-seat-0)', name: t('souls', { count }), lines: [t('soulsText')] }
}

/** The name of the hero's job, or of their class until they have one. */
export function titleOfHero({ classId, job }: Pick<ReadonlyHero, 'classId' | 'job'>): string {
  return job ? jobName(job, locale.value) : classOf(classId).name[locale.value]
}

/** Cards, the chest and an event's choices are drawn in their own ways. */
export function describeOption(option: ReadonlyOption): Described | undefined {
  const language = locale.value
  switch (option.type) {
    case 'relic':
      return describeRelic(option.relicId)
    case 'potion':
      return describePotion(option.potionId)
    case 'job': {
      const { icon, classId, blurb } = jobOf(option)
      const lines = [blurb[language], ...jobText(option, language)]
      return { icon, tint: CLASS_COLORS[classId], name: jobName(option, language), lines, tag: t('room.tags.job') }
    }
    case 'gift': {
      const { icon, name } = giftOf(option.giftId)
      return { icon, tint: 'var(--color-mystery)', name: name[language], lines: giftText(option.giftId, language) }
    }
    case 'heal':
      return {
        icon: icons.hp,
        tint: 'var(--color-success)',
        name: t('room.heal'),
        lines: [t('room.healText', { count: option.amount })],
      }
    case 'upgrade':
      return {
        icon: icons.upgrade,
        tint: 'var(--color-warning)',
        name: t('room.upgrade'),
        lines: [t('room.upgradeText')],
      }
    case 'removal':
      return {
        icon: icons.exhaust,
        tint: 'var(--color-mystery)',
        name: t('room.removal'),
        lines: [t('room.removalText')],
      }
  }
}
