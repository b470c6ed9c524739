import { HAND_LIMIT, opponentOf, PHASES, type ReadonlySide } from '@playuniare/core/cards'
import { computed, type ComputedRef } from 'vue'
import { useRoomStore } from '@/room/store'
import { useOverlays } from '../state/use-overlays'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import { type Action, action, offered } from './action'
import { useZoneActions } from './use-zone-actions'

/** What the state of the game calls for right now: upkeep, answers to an attack, a look left open. */
export function useTurnActions(): ComputedRef<Action[]> {
  const { table, nearSeat, ownSide, send } = useTable()
  const { sheet } = useOverlays()
  const selection = useSelection()

  function upkeep(side: ReadonlySide): Action[] {
    const { turn } = table.value
    if (turn?.seat !== nearSeat.value) return []
    const turnNumber = turn.number
    const nextPhase = PHASES[PHASES.indexOf(turn.phase) + 1]
    const endTurn = (): void => {
      selection.clear()
      if (side.zones.hand.length > HAND_LIMIT) sheet.value = { kind: 'hand-limit' }
      else void send({ type: 'turn-ended', turnNumber })
    }
    return offered(
      turn.phase === 'start' && !turn.isStarted
        ? action('startTurn', () => send({ type: 'turn-started', turnNumber }))
        : action('endTurn', endTurn),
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
        action('noBlock', () => send({ type: 'attack-answered', attackId: attack.attackId, blockerId: null })),
      isOnPlayer &&
        isAttacker &&
        seats[opponent] &&
        action('pickLife', () => (sheet.value = { kind: 'life', seat: opponent })),
      attack && action('clearAttack', () => send({ type: 'attack-cleared', attackId: attack.attackId })),
    )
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
    return [...upkeep(side), ...combat(side), ...looking]
  })
}

/** Everything that needs no card to be chosen first. */
export function useTableActions(): ComputedRef<Action[]> {
  const store = useRoomStore()
  const { nearSeat, ownSide, send } = useTable()
  const turnActions = useTurnActions()
  const zoneActions = useZoneActions()

  return computed(() => {
    const isPlaying = ownSide.value !== undefined
    return [
      ...turnActions.value,
      ...(['deck', 'actionPoints'] as const).flatMap((zone) => zoneActions(zone).flat()),
      ...offered(
        isPlaying && action('flipCoin', () => send({ type: 'coin-flipped' })),
        isPlaying && action('rollDie', () => send({ type: 'die-rolled' })),
        store.heldSeats.length > 1 && action('switchSeat', () => store.switchSeat(opponentOf(nearSeat.value))),
        store.mode === 'solo' && action('restart', store.restart),
      ),
    ]
  })
}
