import {
  HAND_LIMIT,
  opponentOf,
  PHASES,
  type ReadonlyEffect,
  type ReadonlySide,
  type ReadonlyTable,
} from '@playuniare/core/cards'
import { computed, type ComputedRef } from 'vue'
import { askToConfirm } from '@/components/confirmation'
import { useEndings } from '@/room/ending/use-endings'
import { useRoomStore } from '@/room/store'
import { useCardsText } from '../locales/cards'
import { useOverlays } from '../state/use-overlays'
import { useSelection } from '../state/use-selection'
import { type TableState, useTable } from '../state/use-table'
import { type Action, action, offered } from './action'
import { useZoneActions } from './use-zone-actions'

/** The effect that the bar speaks of: the oldest request to this seat, else the latest request, else the latest arrow. */
export function foremostEffect(
  { effects }: ReadonlyTable,
  isOwn: TableState['isOwn'],
): { effect: ReadonlyEffect; isAsked: boolean } | undefined {
  const asked = effects.find(({ seat, ask }) => ask && isOwn({ seat: opponentOf(seat) }))
  const effect = asked ?? effects.findLast(({ ask }) => ask) ?? effects.findLast(({ targets }) => targets.length > 0)
  return effect && { effect, isAsked: effect === asked }
}

/** What the state of the game calls for right now: upkeep, answers to an attack, a look left open. */
export function useTurnActions(): ComputedRef<Action[]> {
  const { table, nearSeat, ownSide, isOwn, send } = useTable()
  const { sheet } = useOverlays()
  const selection = useSelection()
  const { t } = useCardsText()

  function askToDropLifePicks(): Promise<boolean> {
    return askToConfirm({
      title: t('uncheckedLife.title'),
      description: t('uncheckedLife.hint'),
      confirmLabel: t('uncheckedLife.confirm'),
    })
  }

  function upkeep(side: ReadonlySide): Action[] {
    const { turn } = table.value
    if (turn?.seat !== nearSeat.value) return []
    const turnNumber = turn.number
    const nextPhase = PHASES[PHASES.indexOf(turn.phase) + 1]
    const endTurn = async (): Promise<void> => {
      selection.clear()
      if (table.value.seats.some(({ markedLife }) => markedLife.length > 0) && !(await askToDropLifePicks())) return
      if (side.zones.hand.length > HAND_LIMIT) sheet.value = { kind: 'hand-limit' }
      else void send({ type: 'turn-ended', turnNumber })
    }
    return offered(
      action('endTurn', endTurn, turnNumber),
      !turn.isStarted && action('startTurn', () => send({ type: 'turn-started', turnNumber })),
      nextPhase && action('nextPhase', () => send({ type: 'phase-set', turnNumber, phase: nextPhase })),
    )
  }

  async function checkLife(): Promise<void> {
    const before = ownSide.value?.zones.reveal.length ?? 0
    if (!(await send({ type: 'life-checked' }))) return
    sheet.value = undefined
    // The revealed card is selected, since its trigger now sends it somewhere.
    const revealed = ownSide.value?.zones.reveal[before]
    if (revealed) selection.select([revealed.instanceId])
  }

  function combat(side: ReadonlySide): Action[] {
    const { attack, seats } = table.value
    const opponent = opponentOf(nearSeat.value)
    const isAttacker = attack?.seat === nearSeat.value
    const isOnPlayer = attack?.targetId === null && attack.blockerId === null
    return offered(
      side.markedLife.length > 0 && action('checkLife', checkLife),
      isOnPlayer &&
        !isAttacker &&
        !attack.isAnswered &&
        action(
          'noBlock',
          () => send({ type: 'attack-answered', attackId: attack.attackId, blockerId: null }),
          attack.attackId,
        ),
      (isOnPlayer || attack?.isAnswered) &&
        isAttacker &&
        seats[opponent] &&
        action('pickLife', () => (sheet.value = { kind: 'life', seat: opponent })),
      attack && action('clearAttack', () => send({ type: 'attack-cleared', attackId: attack.attackId })),
    )
  }

  function effects(): Action[] {
    const foremost = foremostEffect(table.value, isOwn)
    if (!foremost) return []
    const { effectId, ask } = foremost.effect
    const answer = (isAccepted: boolean): unknown => send({ type: 'effect-answered', effectId, isAccepted })
    if (foremost.isAsked)
      return [action('acceptAsk', () => answer(true), effectId), action('declineAsk', () => answer(false), effectId)]
    return [action(ask ? 'withdrawAsk' : 'clearEffect', () => send({ type: 'effect-cleared', effectId }), effectId)]
  }

  return computed(() => {
    const side = ownSide.value
    if (!side) return []
    const looking = side.look
      ? [
          action('resumeLook', () => (sheet.value = { kind: 'look' })),
          action('endLook', () => send({ type: 'look-ended' })),
        ]
      : []
    return [...upkeep(side), ...effects(), ...combat(side), ...looking]
  })
}

/** Everything that needs no card to be chosen first. */
export function useTableActions(): ComputedRef<Action[]> {
  const store = useRoomStore()
  const { table, nearSeat, ownSide, send } = useTable()
  const turnActions = useTurnActions()
  const zoneActions = useZoneActions()
  const endings = useEndings()
  // An opening hand is dealt again without a question.
  const restart = (): Promise<void> | undefined => (table.value.turn === null ? store.restart() : endings.restart())

  return computed(() => {
    // Until the opening hand is settled, its panel covers the table.
    const isPlaying = ownSide.value?.hasSettledHand
    return [
      ...turnActions.value,
      ...(['deck', 'actionPoints'] as const).flatMap((zone) => (isPlaying ? zoneActions(zone).flat() : [])),
      ...offered(
        isPlaying && action('flipCoin', () => send({ type: 'coin-flipped' })),
        isPlaying && action('rollDie', () => send({ type: 'die-rolled' })),
        store.heldSeats.length > 1 && action('switchSeat', () => store.switchSeat(opponentOf(nearSeat.value))),
        store.mode === 'solo' && action('restart', restart),
      ),
    ]
  })
}
