import {
  countdownOf,
  type Intent,
  intentText,
  moveOf,
  type ReadonlyEnemy,
  type ReadonlyRun,
  RULE_KEY,
  ruleOf,
  ruleText,
} from '@playuniare/core/dungeon'
import { sum } from 'es-toolkit'
import { locale } from '@/platform/locales/i18n'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'
import { attackSign, blockSign, type Sign } from '../signs'
import type { Mark } from './marks'

const { t } = useDungeonText()

function blowsText(blows: number[]): string {
  if (blows.length > 1 && new Set(blows).size === 1) return `${blows[0]}×${blows.length}`
  return blows.length > 2 ? String(sum(blows)) : blows.join('+')
}

export function signsOfIntent({ attack, block, isBuff, isDebuff, isSpecial }: Intent): Sign[] {
  return [
    attack && attackSign(blowsText(attack.blows)),
    block > 0 && blockSign(block),
    isBuff && { icon: icons.buff, look: 'text-success', text: '' },
    isDebuff && { icon: icons.debuff, look: 'text-seat-1', text: '' },
    isSpecial && { icon: icons.special, look: 'text-accent-strong', text: '' },
  ].flatMap((sign) => sign || [])
}

export function intentMarkOf(enemy: ReadonlyEnemy, intent: Intent, nameOf: (seat: number) => string): Mark {
  const { moveId, victim, isForestalled } = intent
  const [sign = attackSign('')] = signsOfIntent(intent)
  const lines = [
    ...intentText(intent, locale.value),
    ...(victim === null ? [] : [t('fight.victim', { name: nameOf(victim) })]),
    ...(isForestalled ? [t('fight.forestalled')] : []),
  ]
  return { ...sign, title: moveOf(enemy.enemyId, moveId).name[locale.value], lines }
}

/** Its own rule, if it has one, with how long until that goes off. */
export function ruleMarkOf(enemy: ReadonlyEnemy, run: ReadonlyRun): Mark | undefined {
  const rule = ruleOf(run, enemy.enemyId)
  const count = rule && countdownOf(enemy, RULE_KEY, rule.triggers)
  return (
    rule && {
      icon: icons.rule,
      look: 'text-warning',
      text: count ?? '',
      title: rule.name[locale.value],
      lines: [...ruleText(rule, locale.value), ...(count ? [t('fight.countdown', { count })] : [])],
    }
  )
}
