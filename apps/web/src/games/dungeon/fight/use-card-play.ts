import {
  aimOf,
  allEffectsOf,
  answerTo,
  type Card,
  cardOf,
  type CardPick,
  checkCard,
  checkPotion,
  forecast,
  type Forecast,
  type Harmed,
  openPick,
  previewCard,
  targetsFor,
} from '@playuniare/core/dungeon'
import { computed, type ComputedRef, ref, type Ref, watch } from 'vue'
import { askToConfirm } from '@/components/confirmation'
import { showToast } from '@/components/toasts'
import { defineContext } from '@/platform/context'
import { playSound } from '@/platform/sound'
import { useRoomStore } from '@/room/store'
import { useDungeonText } from '../locales/dungeon'
import { describeRefusal, useRun } from '../use-run'

interface CardPlay {
  /** Without the cards that are on their way out. */
  hand: ComputedRef<Card[]>
  /** False while the screen still shows an earlier round. */
  isOwnPhase: ComputedRef<boolean>
  selectedId: Ref<number | undefined>
  selected: ComputedRef<Card | undefined>
  /** Whom the selected card is played at, if the player has a say. */
  aim: ComputedRef<'enemy' | 'friend' | undefined>
  /** The units that it may be played at. */
  targets: ComputedRef<number[]>
  /** The unit under the pointer, or the one that the arrow keys have reached. */
  aimed: Ref<number | undefined>
  /** That one, or else the only one. */
  target: ComputedRef<number | undefined>
  previews: ComputedRef<Harmed[]>
  /** More may come than the previews show, at an enemy that chance picks. */
  hasChance: ComputedRef<boolean>
  /** What ending the turn now would bring. */
  outlook: ComputedRef<Forecast>
  /** What that would do to the hero on screen. */
  threat: ComputedRef<Harmed | undefined>
  /** The cards that a card in play asks for, and those that are marked for it. */
  question: ComputedRef<CardPick | undefined>
  markedIds: Ref<number[]>
  isAnswered: ComputedRef<boolean>
  /** A tap or a number key: it lifts the card, and plays a lifted one. Where cards are asked for, it marks one. */
  pick(card: Card): void
  play(target?: number): void
  cancel(): void
  /** Ends the turn or takes that back; when cards are asked for, hands them in. */
  finish(): Promise<void>
  /** Which of those it is, and in which round, so that a double tap finishes once. */
  finishMeaning: ComputedRef<string>
}

export const [provideCardPlay, useCardPlay] = defineContext('card play', (): CardPlay => {
  const { t } = useDungeonText()
  const store = useRoomStore()
  const { run, latest, hero, canAct, send } = useRun()
  const selectedId = ref<number>()
  const aimed = ref<number>()
  const markedIds = ref<number[]>([])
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
  const effects = computed(() => (isPlayable.value && selected.value ? allEffectsOf(cardOf(selected.value)) : []))
  const targets = computed(() => targetsFor(latest.value, effects.value).map(({ unit }) => unit))
  const aim = computed(() => {
    const side = aimOf(effects.value)
    return side === 'friend' && targets.value.length === 1 ? undefined : side
  })
  const target = computed(() => targets.value.find((unit) => targets.value.length === 1 || unit === aimed.value))
  const previews = computed(() => {
    const instanceId = selectedId.value
    if (instanceId === undefined || !isPlayable.value) return []
    const rehearse = (unit?: number): Harmed[] => previewCard(latest.value, seat.value, instanceId, unit).harms
    if (aim.value !== 'enemy' || target.value !== undefined) return rehearse(target.value)
    return targets.value.flatMap((unit) => rehearse(unit).filter((preview) => preview.unit === unit))
  })
  const hasChance = computed(
    () =>
      !!selected.value && previewCard(latest.value, seat.value, selected.value.instanceId, targets.value[0]).hasChance,
  )
  // The server's state is always between two moves, which the one on screen is not.
  const outlook = computed(() => forecast(isCurrent.value ? latest.value : run.value, seat.value))
  const threat = computed(() => outlook.value.harms.find(({ unit }) => unit === seat.value))
  const question = computed(() => (canAct.value && hero.value ? openPick(hero.value) : undefined))
  const isAnswered = computed(() => markedIds.value.length >= (question.value?.least ?? 0))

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
    } else if (!aim.value) send({ type: 'card-played', instanceId })
    else if (unit !== undefined) send({ type: 'card-played', instanceId, target: unit })
    cancel()
  }

  function mark(instanceId: number, { cards, most }: CardPick): void {
    if (!cards.some((card) => card.instanceId === instanceId)) return
    const others = markedIds.value.filter((id) => id !== instanceId)
    markedIds.value = markedIds.value.includes(instanceId) ? others : [...others, instanceId].slice(-most)
  }

  function pick({ instanceId }: Card): void {
    if (question.value) mark(instanceId, question.value)
    else if (selectedId.value === instanceId) play()
    else selectedId.value = instanceId
  }

  /** Ending a turn that kills asks first, as long as there is anything left to try. */
  async function mayEndTurn(): Promise<boolean> {
    const hasCard = hand.value.some(({ instanceId }) => !checkCard(latest.value, seat.value, instanceId))
    const hasPotion = hero.value?.potionIds.some((_, slot) => !checkPotion(latest.value, seat.value, slot))
    if (!threat.value?.isLethal || !(hasCard || hasPotion)) return true
    const words = {
      title: t('fight.fatalTitle'),
      description: t('fight.fatalHint'),
      confirmLabel: t('fight.endAnyway'),
    }
    return askToConfirm({ ...words, isDanger: true })
  }

  async function finish(): Promise<void> {
    if (!isOwnPhase.value || !hero.value || !run.value.fight) return
    const [{ hasEndedTurn }, { round }] = [hero.value, run.value.fight]
    cancel()
    if (question.value) {
      if (isAnswered.value) send(answerTo(question.value, markedIds.value.splice(0)))
    } else if (hasEndedTurn || (await mayEndTurn())) send({ type: 'turn-ended', round, isEnded: !hasEndedTurn })
  }

  const finishMeaning = computed(() =>
    ['finish', run.value.fight?.round, hero.value?.hasEndedTurn, question.value?.action].join(' '),
  )

  watch([seat, () => run.value.fight?.round], () => {
    cancel()
    markedIds.value = []
  })
  return {
    hand,
    isOwnPhase,
    selectedId,
    selected,
    aim,
    targets,
    aimed,
    target,
    previews,
    hasChance,
    outlook,
    threat,
    question,
    markedIds,
    isAnswered,
    pick,
    play,
    cancel,
    finish,
    finishMeaning,
  }
})
