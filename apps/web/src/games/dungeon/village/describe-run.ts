import { classOf, jobOf, type Profile, type RunRecord } from '@playuniare/core/dungeon'
import { formatAgo } from '@/platform/locales/format'
import { describeKiller } from '../ending/describe-killer'
import { useDungeonText } from '../locales/dungeon'
import { useEndingText } from '../locales/ending'
import { useVillageText } from '../locales/village'
import { CLASS_COLORS } from '../looks'
import { type Described, titleOfHero } from '../rooms/describe-option'

const { t } = useVillageText()
const dungeon = useDungeonText()
const ending = useEndingText()

/** How a run ended, how far it came and with how many. */
export function describeEnd({
  outcome,
  act,
  floor,
  partySize,
}: Pick<RunRecord, 'outcome' | 'act' | 'floor' | 'partySize'>): string[] {
  return [
    t(`board.outcomes.${outcome}`),
    t('board.reach', { act, count: floor }),
    ...(partySize > 1 ? [t('board.party', { count: partySize })] : []),
  ]
}

export function describeRun(record: Profile['history'][number]): Described {
  const { classId, job, mode, ascension, souls, score, seed, killer, outcome, endedAt } = record
  const facts = [
    dungeon.t(`setup.modes.${mode}`),
    ...describeEnd(record),
    ascension > 0 && dungeon.t('ascension', { level: ascension }),
    outcome === 'lost' && killer && describeKiller(killer).text,
    dungeon.t('souls', { count: souls }),
    seed && ending.t('seed', { seed }),
    formatAgo(endedAt),
  ]
  return {
    icon: (job ? jobOf(job) : classOf(classId)).icon,
    tint: CLASS_COLORS[classId],
    name: titleOfHero(record),
    tag: score === undefined ? undefined : ending.t('points', { count: score }),
    lines: [facts.filter(Boolean).join(' · ')],
  }
}
