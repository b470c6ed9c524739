import type { Card } from '@playuniare/core/dungeon'
import { type Position, useEventListener } from '@vueuse/core'
import { type Ref, shallowRef } from 'vue'
import { useFlinglessDrag } from '@/platform/use-flingless-drag'
import { useRun } from '../use-run'
import { useCardPlay } from './use-card-play'

const DRAG_START_PX = 10
const SWIPE_PX = 70

interface CardDrag {
  drag: Ref<{ from: Position; to: Position } | undefined>
  press(card: Card, event: PointerEvent): void
  click(card: Card, event: MouseEvent): void
}

function enemyUnder({ x, y }: Position): number | undefined {
  const figure = document.elementsFromPoint(x, y).find((element) => element.hasAttribute('data-enemy'))
  return figure && Number(figure.getAttribute('data-enemy'))
}

export function useCardDrag(): CardDrag {
  const { hero } = useRun()
  const { isOwnPhase, selectedId, aimed, pick, play, cancel } = useCardPlay()
  const drag: CardDrag['drag'] = shallowRef()
  let pressed: { card: Card; from: Position; pointerId: number } | undefined
  let wasDragged = false
  useFlinglessDrag(() => drag.value !== undefined)

  useEventListener('pointermove', ({ pointerId, clientX: x, clientY: y }) => {
    if (pressed?.pointerId !== pointerId) return
    const { card, from } = pressed
    if (!wasDragged && Math.hypot(x - from.x, y - from.y) < DRAG_START_PX) return
    if (!wasDragged) selectedId.value = card.instanceId
    wasDragged = true
    drag.value = { from, to: { x, y } }
    aimed.value = enemyUnder({ x, y })
  })
  useEventListener(['pointerup', 'pointercancel'], ({ type, pointerId, clientY }) => {
    if (pressed?.pointerId !== pointerId) return
    if (wasDragged && type === 'pointerup' && pressed.from.y - clientY > SWIPE_PX) play()
    else if (wasDragged) cancel()
    pressed = drag.value = undefined
  })

  return {
    drag,
    press(card, { button, isPrimary, pointerId, clientX: x, clientY: y }) {
      if (!isPrimary || button !== 0) return
      wasDragged = false
      if (isOwnPhase.value && !hero.value?.discardRequest) pressed = { card, from: { x, y }, pointerId }
    },
    // A drag that ends on its own card is followed by a click; a key's click has no `detail`.
    click: (card, { detail }) => void ((!wasDragged || detail === 0) && pick(card)),
  }
}
