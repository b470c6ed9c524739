import { type Ask, findOpenCard, MAX_EFFECT_TARGETS, opponentOf, type Zone } from '@playuniare/core/cards'
import { describeAsk } from '../board/describe-place'
import type { Place } from '../layout/places'
import { type EffectDraft, useOverlays } from '../state/use-overlays'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import { type Action, action, offered } from './action'
import type { ActionId } from './action-looks'
import { isFieldPlace } from './use-card-moves'

export interface Effects {
  /** Whether everyone can see this card, so that an arrow may point at it. */
  isInSight(place: Place): boolean
  canUse(place: Place): boolean
  use(draft: EffectDraft, ask?: Ask): void
  /** Opens the sheet that says what the effect asks. */
  compose(draft: EffectDraft): void
  /** Waits for the player to pick one more target. */
  aim(draft: EffectDraft): void
  /** What can be asked of the opponent's cards among the targets: to move them or rest them. */
  asksFor(draft: EffectDraft): Action[]
  /** Whether those targets are all on the field, where BP can change. */
  canChangeBp(draft: EffectDraft): boolean
  randomDiscard(draft: EffectDraft): Action | false
}

const MOVES: { id: ActionId; ask: Ask; zone?: Zone }[] = [
  { id: 'askSideline', ask: { kind: 'sideline' }, zone: 'sideline' },
  { id: 'askRemove', ask: { kind: 'remove' }, zone: 'removal' },
  { id: 'askHand', ask: { kind: 'hand' }, zone: 'hand' },
  { id: 'askDeckTop', ask: { kind: 'deckTop' } },
  { id: 'askDeckBottom', ask: { kind: 'deckBottom' } },
]

/** Declaring an effect, aiming it, and asking the opponent to carry it out. */
export function useEffects(): Effects {
  const { table, places, nearSeat, isOwn, send } = useTable()
  const { sheet, pickedKeys } = useOverlays()
  const selection = useSelection()

  function isInSight({ seat, key }: Place): boolean {
    const side = table.value.seats[seat]
    return side !== undefined && findOpenCard(side, key) !== undefined
  }

  function use({ sourceKey, targetKeys }: EffectDraft, ask?: Ask): void {
    void send({ type: 'effect-used', instanceId: sourceKey, targetIds: targetKeys, ask })
    // A target may stay in its pile, where it must not be found picked for the next effect.
    pickedKeys.value = pickedKeys.value.filter((key) => !targetKeys.includes(key))
    sheet.value = undefined
    selection.clear()
  }

  function compose(draft: EffectDraft): void {
    selection.clear()
    sheet.value = { kind: 'effect', draft }
  }

  function aim(draft: EffectDraft): void {
    const { sourceKey, targetKeys } = draft
    const canAdd = targetKeys.length < MAX_EFFECT_TARGETS
    selection.aim.value = {
      kind: 'effect',
      canHit: (place) => canAdd && isInSight(place) && place.key !== sourceKey && !targetKeys.includes(place.key),
      hit({ key, seat, zone }) {
        // A pile shows only its top card, so it is opened to pick from.
        if (zone === 'sideline' || zone === 'removal') sheet.value = { kind: 'zone', seat, zone, draft }
        else compose({ sourceKey, targetKeys: [...targetKeys, key] })
        selection.clear()
      },
    }
  }

  const theirs = ({ targetKeys }: EffectDraft): Place[] =>
    targetKeys.flatMap((key) => places.value.get(key) ?? []).filter((place) => !isOwn(place))
  const isAimedAtField = (draft: EffectDraft): boolean => theirs(draft).length > 0 && theirs(draft).every(isFieldPlace)
  const asking = (id: ActionId, draft: EffectDraft, ask: Ask): Action => ({
    ...action(id, () => use(draft, ask)),
    shortLabel: describeAsk(ask),
  })

  return {
    isInSight,
    canUse: (place) => isOwn(place) && (place.zone === 'hand' || (place.card?.isFaceUp ?? false)),
    use,
    compose,
    aim,
    canChangeBp: isAimedAtField,
    asksFor(draft) {
      const targets = theirs(draft)
      const moves = targets.length > 0 ? MOVES.filter(({ zone }) => targets.every((place) => place.zone !== zone)) : []
      return offered(
        ...moves.map(({ id, ask }) => asking(id, draft, ask)),
        isAimedAtField(draft) && asking('askRest', draft, { kind: 'rest' }),
        isAimedAtField(draft) && asking('askLock', draft, { kind: 'lock' }),
      )
    },
    randomDiscard(draft) {
      const hand = table.value.seats[opponentOf(nearSeat.value)]?.zones.hand ?? []
      return hand.length > 0 && asking('askRandomDiscard', draft, { kind: 'randomDiscard' })
    },
  }
}
