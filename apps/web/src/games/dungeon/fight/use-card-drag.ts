import type { Card } from '@playuniare/core/dungeon'
import type { Position } from '@vueuse/core'
import { type Ref, shallowRef } from 'vue'
import { usePress } from '@/platform/use-press'
import { useCardPlay } from './use-card-play'

const SLOP_PX = { mouse: 10, finger: 10 }
const SWIPE_PX = 70

interface CardDrag {
  drag: Ref<{ from: Position; to: Position } | undefined>
  press(card: Card, event: PointerEvent): void
}

function unitUnder({ x, y }: Position): number | undefined {
  const figure = document.elementsFromPoint(x, y).find((element) => element.hasAttribute('data-unit'))
  return figure && Number(figure.getAttribute('data-unit'))
}

/** Plays a card that is dragged up from the hand, at the unit under the pointer. */
export function useCardDrag(): CardDrag {
  const { isOwnPhase, selectedId, aimed, question, play, cancel } = useCardPlay()
  const drag: CardDrag['drag'] = shallowRef()
  const { begin } = usePress<Card>(
    {
      // Holding lifts a card to be read. Unlike a tap, it never plays one that is lifted already.
      hold: (card) => (selectedId.value = card.instanceId),
      canDragAfterHold: true,
      dragStart(card, { x, y }) {
        if (!isOwnPhase.value || question.value) return false
        selectedId.value = card.instanceId
        drag.value = { from: { x, y }, to: { x, y } }
        return true
      },
      dragMove({ x, y }) {
        drag.value &&= { from: drag.value.from, to: { x, y } }
        aimed.value = unitUnder({ x, y })
      },
      dragEnd(event) {
        if (event && drag.value && drag.value.from.y - event.y > SWIPE_PX) play()
        else cancel()
        drag.value = undefined
      },
    },
    SLOP_PX,
  )
  return { drag, press: begin }
}
