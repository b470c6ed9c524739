import {
  cardName,
  cardOf,
  cardText,
  countdownOf,
  isHero,
  jobOf,
  jobText,
  partyOf,
  type ReadonlyHero,
  type ReadonlyRun,
  type ReadonlyUnit,
  STATUSES,
  statusOf,
  statusText,
} from '@playuniare/core/dungeon'
import { locale } from '@/platform/locales/i18n'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'
import { blockSign, type Sign, statusSign } from '../signs'

/** Something that lies on a unit, with the words that explain it. */
export interface Mark extends Sign {
  title: string
  lines: string[]
}

const { t } = useDungeonText()

/** A hero's powers, and the job if its rule counts toward something. */
function powersOf(hero: ReadonlyHero): Mark[] {
  const { job, piles } = hero
  const powers = piles.powers.map((card) => ({
    icon: cardOf(card).icon,
    look: 'text-warning',
    text: countdownOf(hero, String(card.instanceId), cardOf(card).triggers) ?? '',
    title: cardName(card, locale.value),
    lines: cardText(card, locale.value),
  }))
  const count = job && countdownOf(hero, job.jobId, jobOf(job).triggers)
  if (!job || !count) return powers
  const { icon, name } = jobOf(job)
  return [
    { icon, look: 'text-warning', text: count, title: name[locale.value], lines: jobText(job, locale.value) },
    ...powers,
  ]
}

function incomingAt({ unit }: ReadonlyUnit, run: ReadonlyRun): Mark[] {
  const cards = partyOf(run).flatMap(({ piles }) => piles.aloft.filter(({ target }) => target === unit))
  const lines = [cards.map((card) => cardName(card, locale.value)).join(', ')]
  const mark = { icon: icons.aloft, look: 'text-accent-strong', text: cards.length, title: t('fight.incoming'), lines }
  return cards.length > 0 ? [mark] : []
}

export function blockMarkOf({ block }: ReadonlyUnit): Mark {
  return { ...blockSign(block), title: t('fight.block'), lines: [t('fight.blockText', { count: block })] }
}

/** Without its block, which is shown on its HP. */
export function marksOf(unit: ReadonlyUnit, run: ReadonlyRun): Mark[] {
  const statuses = STATUSES.filter((id) => unit.statuses[id] !== 0).map((id) => ({
    ...statusSign(id, unit.statuses[id]),
    title: statusOf(id).name[locale.value],
    lines: [statusText(id, unit.statuses[id], locale.value)],
  }))
  return [...statuses, ...incomingAt(unit, run), ...(isHero(unit) ? powersOf(unit) : [])]
}
