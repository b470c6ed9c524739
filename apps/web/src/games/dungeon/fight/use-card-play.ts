import {
  type Card,
  cardOf,
  checkCard,
  livingEnemies,
  needsTarget,
  type Preview,
  previewCard,
} from '@playuniare/core/dungeon'
import { computed, type ComputedRef, ref, type Ref, watch } from 'vue'
import { showToast } from '@/components/toasts'
import { defineContext } from '@/platform/context'
import { playSound } from '@/platform/sound'
import { useRoomStore } from '@/room/store'
import { describeRefusal, useRun } from '../use-run'

interface CardPlay {
  /** Without the cards that are on their way out. */
  hand: ComputedRef<Card[]>
  /** False while the screen still shows an earlier round. */
  isOwnPhase: ComputedRef<boolean>
  selectedId: Ref<number | undefined>
  selected: ComputedRef<Card | undefined>
  isAiming: ComputedRef<boolean>
  /** The enemy under the pointer, or the one that the arrow keys have reached. */
  aimed: Ref<number | undefined>
  /** That one, or else the only one. */
  target: ComputedRef<number | undefined>
  previews: ComputedRef<Preview[]>
  discardIds: Ref<number[]>
  /** A tap or a number key: it lifts the card, and plays a lifted one. */
  pick(card: Card): void
  play(target?: number): void
  cancel(): void
  /** Ends the turn or takes that back; when discards are asked for, hands them in. */
  finish(): void
  /** Which of those it is, and in which round, so that a double tap finishes once. */
  finishMeaning: ComputedRef<string>
}

export const [provideCardPlay, useCardPlay] = defineContext('card play', (): CardPlay => {
  const store = useRoomStore()
  const { run, latest, hero, canAct, send } = useRun()
  const selectedId = ref<number>()
  const aimed = ref<number>()
  const discardIds = ref<number[]>([])
  const seat = computed(() => hero.value?.unit ?? 0)
  const isCurrent = computed(
    () => run.value.fight?.round === latest.value.fight?.round && run.value.fight?.phase === 'heroes',
  )
  const isOwnPhase = computed(() => canAct.value && isCurrent.value)

  const hand = computed(() => {
    const sentIds = store.pending.map(({ command }) => canAct.value && 'instanceId' in command && command.instanceId)
    const stillHeld = latest.value.heroes[seat.value]?.piles.hand ?? []
    return (hero.value?.piles.hand ?? []).filter(
      ({ instanceId }) =>
        !sentIds.includes(instanceId) && (!isCurrent.value || stillHeld.some((card) => card.instanceId === instanceId)),
    )
  })
  const selected = computed(() => hand.value.find(({ instanceId }) => instanceId === selectedId.value))
  const isPlayable = computed(
    () => !!selected.value && isOwnPhase.value && !checkCard(latest.value, seat.value, selected.value.instanceId),
  )
  const isAiming = computed(() => isPlayable.value && !!selected.value && needsTarget(cardOf(selected.value).effects))
  const target = computed(() => {
    const units = livingEnemies(latest.value).map(({ unit }) => unit)
    return units.length === 1 ? units[0] : units.find((unit) => unit === aimed.value)
  })
  const previews = computed(() => {
    const instanceId = selectedId.value
    if (instanceId === undefined || !isPlayable.value) return []
    const rehearse = (unit?: number): Preview[] => previewCard(latest.value, seat.value, instanceId, unit)
    if (!isAiming.value || target.value !== undefined) return rehearse(target.value)
    return livingEnemies(latest.value).flatMap(({ unit }) => rehearse(unit).filter((preview) => preview.unit === unit))
  })

  function cancel(): void {
    selectedId.value = aimed.value = undefined
  }

  function play(unit = target.value): void {
    if (!selected.value || !isOwnPhase.value) return cancel()
    const { instanceId } = selected.value
    const refusal = checkCard(latest.value, seat.value, instanceId)
    if (refusal) {
      showToast(describeRefusal(refusal) ?? refusal.message)
      playSound('refusal')
    } else if (!isAiming.value) send({ type: 'card-played', instanceId })
    else if (unit !== undefined) send({ type: 'card-played', instanceId, target: unit })
    cancel()
  }

  function pick({ instanceId }: Card): void {
    const request = canAct.value && hero.value?.discardRequest
    if (request) {
      const others = discardIds.value.filter((id) => id !== instanceId)
      discardIds.value = discardIds.value.includes(instanceId) ? others : [...others, instanceId].slice(-request.count)
    } else if (selectedId.value === instanceId) play()
    else selectedId.value = instanceId
  }

  function finish(): void {
    if (!isOwnPhase.value || !hero.value || !run.value.fight) return
    const { discardRequest, hasEndedTurn } = hero.value
    cancel()
    if (!discardRequest) send({ type: 'turn-ended', round: run.value.fight.round, isEnded: !hasEndedTurn })
    else if (discardIds.value.length === discardRequest.count)
      send({ type: 'cards-discarded', instanceIds: discardIds.value.splice(0) })
  }

  const finishMeaning = computed(() =>
    ['finish', run.value.fight?.round, hero.value?.hasEndedTurn, Boolean(hero.value?.discardRequest)].join(' '),
  )

  watch([seat, () => run.value.fight?.round], () => {
    cancel()
    discardIds.value = []
  })
  return {
    hand,
    isOwnPhase,
    selectedId,
    selected,
    isAiming,
    aimed,
    target,
    previews,
    discardIds,
    pick,
    play,
    cancel,
    finish,
    finishMeaning,
  }
})
