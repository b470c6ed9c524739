import { FIRST_ENEMY, relicOf, type RunEvent, statusOf } from '@playuniare/core/dungeon'
import { usePreferredReducedMotion } from '@vueuse/core'
import { type Ref, shallowRef } from 'vue'
import { locale } from '@/platform/locales/i18n'
import { unitOf } from '../guards'
import { useDungeonText } from '../locales/dungeon'
import { useRun } from '../use-run'

interface Pop {
  text: string
  look: string
}

const POP_MS = 900
const { t } = useDungeonText()

function popOf(event: RunEvent): Pop | undefined {
  if (event.type === 'triggered' && event.kind === 'relic')
    return { text: relicOf(event.id).name[locale.value], look: 'text-accent-strong text-sm' }
  if (event.type === 'unit-harmed')
    return event.amount > event.blocked
      ? { text: `−${event.amount - event.blocked}`, look: 'text-danger text-4xl sm:text-5xl' }
      : { text: t('fight.blocked'), look: 'text-seat-0 text-xl' }
  if (event.type === 'unit-healed') return { text: `+${event.amount}`, look: 'text-success text-3xl' }
  if (event.type === 'block-changed' && event.change > 0)
    return { text: `+${event.change}`, look: 'text-seat-0 text-3xl' }
  if (event.type === 'status-changed' && event.change > 0)
    return { text: `${statusOf(event.status).name[locale.value]} +${event.change}`, look: 'text-ink text-lg' }
}

/** Makes a unit's picture lunge and shake, and gives the numbers that pop over it. */
export function useUnitMotion(unit: number, picture: Readonly<Ref<HTMLElement | null>>): Ref<(Pop & { id: number })[]> {
  const motion = usePreferredReducedMotion()
  const pops = shallowRef<(Pop & { id: number })[]>([])
  const forward = unit < FIRST_ENEMY ? 1 : -1
  let lastId = 0

  function move(duration: number, ...steps: string[]): void {
    if (motion.value !== 'reduce')
      picture.value?.animate({ transform: ['none', ...steps, 'none'] }, { duration, easing: 'ease-out' })
  }

  useRun().onEvent((event) => {
    if (event.type === 'unit-harmed' && event.source === unit && event.kind === 'attack')
      move(240, `translateX(${forward * 55}%) rotate(${forward * 8}deg)`)
    if (unitOf(event) !== unit) return
    if (event.type === 'enemy-acted') move(250, 'translateY(-10%) scale(1.12)')
    if (event.type === 'unit-harmed') move(240, 'translateX(-9%)', 'translateX(8%)', 'translateX(-4%)')
    const pop = popOf(event)
    if (!pop) return
    const id = ++lastId
    pops.value = [...pops.value, { ...pop, id }]
    setTimeout(() => (pops.value = pops.value.filter((shown) => shown.id !== id)), POP_MS)
  })
  return pops
}
