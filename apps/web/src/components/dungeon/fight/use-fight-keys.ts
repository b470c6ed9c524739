import { livingEnemies } from '@playuniare/core/dungeon'
import { useEventListener } from '@vueuse/core'
import { isElsewhere } from '../is-elsewhere'
import { useRun } from '../use-run'
import { useCardPlay } from './use-card-play'

/** By physical key, so that they work under a Korean IME. */
export function useFightKeys(): void {
  const { latest, canAct } = useRun()
  const { hand, selected, isAiming, aimed, target, pick, play, cancel, finish } = useCardPlay()

  function aim(step: number): void {
    const units = livingEnemies(latest.value).map(({ unit }) => unit)
    aimed.value = units.at((units.indexOf(target.value ?? -1) + step) % units.length)
  }

  function pickAt(index: number): void {
    const card = hand.value[index]
    if (card) pick(card)
    if (isAiming.value && target.value === undefined) aim(1)
  }

  function actionOf(code: string): (() => void) | undefined {
    if (/^Digit\d$/.test(code)) return () => pickAt((Number(code.at(-1)) + 9) % 10)
    if (code === 'KeyE') return finish
    if (!selected.value) return undefined
    if (code === 'Enter') return () => (isAiming.value && target.value === undefined ? aim(1) : play())
    return { Escape: cancel, ArrowLeft: () => aim(-1), ArrowRight: () => aim(1) }[code]
  }

  useEventListener('keydown', (event) => {
    const action = canAct.value && !event.repeat && !isElsewhere(event) && actionOf(event.code)
    if (!action) return
    event.preventDefault()
    action()
  })
}
