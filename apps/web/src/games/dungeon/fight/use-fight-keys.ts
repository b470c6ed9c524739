import { isKeyMeant } from '@/components/press-guard'
import { type KeySection, placeOfDigit, useKeys } from '@/platform/keys'
import { useDungeonText } from '../locales/dungeon'
import { useRun } from '../use-run'
import { useCardPlay } from './use-card-play'

export function keySections(): KeySection[] {
  const { t } = useDungeonText()
  const rows: KeySection['rows'] = [
    ['1–0', t('keys.digits')],
    ['← →', t('keys.arrows')],
    ['Enter', t('keys.enter')],
    ['Esc', t('keys.escape')],
    ['E', t('fight.endTurn')],
  ]
  return [{ title: t('keys.fight'), rows }]
}

export function useFightKeys(): void {
  const { canAct } = useRun()
  const { hand, selected, aim, targets, aimed, target, pick, play, cancel, finish, finishMeaning } = useCardPlay()

  /** With nobody aimed at yet, it starts at the nearer end. */
  function aimAtNext(step: 1 | -1): void {
    const units = targets.value
    const place = target.value === undefined ? Math.min(step, 0) : units.indexOf(target.value) + step
    aimed.value = units.at(place % units.length)
  }

  function pickAt(index: number): void {
    const card = hand.value[index]
    if (card) pick(card)
    if (aim.value && target.value === undefined) aimAtNext(1)
  }

  useKeys((chord) => {
    if (!canAct.value) return undefined
    const place = placeOfDigit(chord)
    if (place !== undefined) return () => pickAt(place)
    if (chord === 'KeyE') return () => isKeyMeant(chord, finishMeaning.value) && finish()
    if (!selected.value) return undefined
    return {
      Enter: () => (aim.value && target.value === undefined ? aimAtNext(1) : play()),
      Escape: cancel,
      ArrowLeft: () => aimAtNext(-1),
      ArrowRight: () => aimAtNext(1),
    }[chord]
  })
}
