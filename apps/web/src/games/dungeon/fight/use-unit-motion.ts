import {
  enemyAt,
  enemyOf,
  FIRST_ENEMY,
  type ReadonlyRun,
  relicOf,
  type RunEvent,
  statusOf,
} from '@playuniare/core/dungeon'
import { refAutoReset, usePreferredReducedMotion } from '@vueuse/core'
import { type Ref, shallowRef } from 'vue'
import { locale } from '@/platform/locales/i18n'
import type { Blow } from '../art/bursts'
import type { PoseName } from '../art/heroes/poses'
import { blowOf } from '../blows'
import { unitOf } from '../guards'
import { useDungeonText } from '../locales/dungeon'
import { useRun } from '../use-run'

interface Pop {
  text: string
  look: string
}

interface UnitMotion {
  pose: Ref<PoseName>
  /** What has just befallen it: words that pop over it, and the look of a blow. */
  moments: Ref<{ id: number; pop?: Pop; blow?: Blow }[]>
}

const MOMENT_MS = 900
const POSE_MS = 450
const { t } = useDungeonText()
const note = (text: string | undefined): Pop | undefined =>
  text ? { text, look: 'text-accent-strong text-sm sm:text-lg' } : undefined

function popOf(event: RunEvent, run: ReadonlyRun): Pop | undefined {
  switch (event.type) {
    case 'unit-harmed':
      return event.amount > event.blocked
        ? { text: `−${event.amount - event.blocked}`, look: 'text-danger text-3xl sm:text-5xl' }
        : { text: t(event.isEvaded ? 'fight.evaded' : 'fight.blocked'), look: 'text-seat-0 text-xl' }
    case 'unit-healed':
      return { text: `+${event.amount}`, look: 'text-success text-3xl' }
    case 'block-changed':
      return event.change > 0 ? { text: `+${event.change}`, look: 'text-seat-0 text-3xl' } : undefined
    case 'status-changed': {
      const text = `${statusOf(event.status).name[locale.value]} +${event.change}`
      return event.change > 0 ? { text, look: 'text-ink text-sm sm:text-lg' } : undefined
    }
    case 'triggered':
      return event.kind === 'relic' ? note(relicOf(event.id).name[locale.value]) : undefined
    case 'rule-triggered': {
      const enemy = enemyAt(run, event.unit)
      return note(enemy && enemyOf(enemy.enemyId).rule?.name[locale.value])
    }
    case 'gold-stolen':
      return note(t('fight.stole', { count: event.amount }))
    case 'enemy-left':
      return note(t(`fight.left.${event.cause}`))
  }
}

/** Makes a unit's picture lunge, shake and change its pose as the fight is played back. */
export function useUnitMotion(unit: number, picture: Readonly<Ref<HTMLElement | null>>): UnitMotion {
  const { run, onEvent } = useRun()
  const motion = usePreferredReducedMotion()
  const pose = refAutoReset<PoseName>('standing', POSE_MS)
  const moments: UnitMotion['moments'] = shallowRef([])
  const forward = unit < FIRST_ENEMY ? 1 : -1
  let lastId = 0

  function move(duration: number, ...steps: string[]): void {
    if (motion.value !== 'reduce')
      picture.value?.animate({ transform: ['none', ...steps, 'none'] }, { duration, easing: 'ease-out' })
  }

  onEvent((event) => {
    const blow = blowOf(event, run.value)
    if (event.type === 'unit-harmed' && event.source === unit && event.kind === 'attack') {
      pose.value = 'striking'
      if (blow === 'slash' || blow === 'claw') move(240, `translateX(${forward * 45}%)`)
    }
    if (event.type === 'fight-won') pose.value = 'cheering'
    if (unitOf(event) !== unit) return
    if (event.type === 'card-played') pose.value = 'striking'
    if (event.type === 'enemy-acted') move(250, 'translateY(-10%) scale(1.12)')
    if (event.type === 'enemy-changed') move(450, 'scale(0.3) rotate(-20deg)', 'scale(1.3)')
    if (event.type === 'unit-harmed') {
      if (event.amount > event.blocked) pose.value = 'hit'
      move(240, 'translateX(-9%)', 'translateX(8%)', 'translateX(-4%)')
    }
    const pop = popOf(event, run.value)
    if (!pop && !blow) return
    const id = ++lastId
    moments.value = [...moments.value, { id, pop, blow }]
    setTimeout(() => (moments.value = moments.value.filter((shown) => shown.id !== id)), MOMENT_MS)
  })
  return { pose, moments }
}
