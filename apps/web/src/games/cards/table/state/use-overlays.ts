import type { Face, Zone } from '@playuniare/core/cards'
import { ref, type Ref, shallowRef, type ShallowRef, watch } from 'vue'
import { defineContext } from '@/platform/context'
import type { Action } from '../actions/action'
import type { Point } from '../layout/rect'
import { useTable } from './use-table'

export type CountPurpose = 'lookTop' | 'lookBottom' | 'revealTop' | 'drawMany' | 'topToSideline'

/** An effect that is being put together, and has not been sent. */
export interface EffectDraft {
  sourceKey?: string
  targetKeys: string[]
}

export type Sheet =
  /** With a draft, the cards picked become its targets. */
  | { kind: 'zone'; seat: number; zone: Zone; draft?: EffectDraft }
  | { kind: 'effect'; draft: EffectDraft }
  | { kind: 'life'; seat: number }
  | { kind: 'stack'; key: string }
  | { kind: 'marks' | 'boost'; key: string }
  | { kind: 'count'; purpose: CountPurpose }
  | { kind: 'look' | 'hand-limit' | 'open-hand' | 'odds' }

export interface Overlays {
  sheet: ShallowRef<Sheet | undefined>
  /** Groups of actions, at a point of the viewport. */
  menu: ShallowRef<{ at: Point; groups: Action[][] } | undefined>
  /** The card in the preview. */
  previewed: ShallowRef<Face | undefined>
  /** The card that fills the screen. */
  zoomed: ShallowRef<Face | undefined>
  isGuideOpen: Ref<boolean>
  /** The keys picked in sheets, which outlast a sheet's closing. */
  pickedKeys: Ref<string[]>
  preview(face: Face | undefined): void
}

/** What is open over the table. */
export const [provideOverlays, useOverlays] = defineContext('overlays', (): Overlays => {
  const { table, ownSide, nearSeat, places } = useTable()
  const sheet = shallowRef<Sheet>()
  const previewed = shallowRef<Face>()
  const pickedKeys = ref<string[]>([])
  watch(nearSeat, () => (sheet.value = undefined))
  watch([nearSeat, () => table.value.turn?.number], () => (pickedKeys.value = []))
  // A pick is spent once its card has moved.
  watch(places, (now, before) => {
    pickedKeys.value = pickedKeys.value.filter((key) => now.get(key)?.zone === before.get(key)?.zone)
  })
  // A look is part of the game's state, so a reload in mid-look opens it again.
  watch(
    () => ownSide.value?.look?.kind,
    (kind) => {
      if (kind) sheet.value = { kind: 'look' }
      else if (sheet.value?.kind === 'look') sheet.value = undefined
    },
    { immediate: true },
  )
  return {
    sheet,
    menu: shallowRef(),
    previewed,
    zoomed: shallowRef(),
    isGuideOpen: ref(false),
    pickedKeys,
    preview: (face) => (previewed.value = face ?? previewed.value),
  }
})
