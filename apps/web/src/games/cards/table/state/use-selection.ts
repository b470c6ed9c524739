import { computed, type ComputedRef, ref, type Ref, shallowRef, type ShallowRef, watch } from 'vue'
import { defineContext } from '@/platform/context'
import type { Place } from '../layout/places'
import { useTable } from './use-table'

/** A move that waits for the player to pick a card on the field. */
export interface Aim {
  kind: 'raid' | 'tuck' | 'attack' | 'effect'
  canHit(place: Place): boolean
  hit(place: Place): void
}

export interface Selection {
  /** In the order picked. */
  selected: ComputedRef<Place[]>
  /** The card under the mouse, which a card key acts on when none is selected. */
  hoveredKey: Ref<string | undefined>
  /** A finger has no Shift key: while this is on, each tap adds a card. */
  isAdding: Ref<boolean>
  aim: ShallowRef<Aim | undefined>
  isSelected(key: string): boolean
  select(keys: string[]): void
  toggle(place: Place, shouldAdd: boolean): void
  clear(): void
}

export const [provideSelection, useSelection] = defineContext('selection', (): Selection => {
  const { table, places, nearSeat, isOwn } = useTable()
  const keys = ref<string[]>([])
  const isAdding = ref(false)
  const aim = shallowRef<Aim>()
  const selected = computed(() => keys.value.flatMap((key) => places.value.get(key) ?? []))

  function clear(): void {
    keys.value = []
    isAdding.value = false
    aim.value = undefined
  }

  function toggle(place: Place, shouldAdd: boolean): void {
    const wasSelected = keys.value.includes(place.key)
    const others =
      (shouldAdd || isAdding.value) && isOwn(place) ? selected.value.filter(isOwn).map(({ key }) => key) : []
    keys.value = wasSelected ? others.filter((key) => key !== place.key) : [...others, place.key]
    if (keys.value.length === 0) clear()
  }

  // The selection's bar hides the turn and the prompts, so the selection is dropped when they change.
  const markedLifeCount = (): number => table.value.seats[nearSeat.value]?.markedLife.length ?? 0
  watch([nearSeat, () => table.value.turn?.number, () => table.value.attackCount], clear)
  const lastAskId = (): number =>
    table.value.effects.findLast(({ seat, ask }) => ask && seat !== nearSeat.value)?.effectId ?? 0
  watch(lastAskId, (effectId, before) => effectId > before && clear())
  watch(markedLifeCount, (count) => count > 0 && clear())
  return {
    selected,
    hoveredKey: ref(),
    isAdding,
    aim,
    isSelected: (key) => keys.value.includes(key),
    select: (picked) => (keys.value = picked),
    toggle,
    clear,
  }
})
