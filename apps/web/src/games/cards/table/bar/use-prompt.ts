import { findCard, opponentOf } from '@playuniare/core/cards'
import { computed, type ComputedRef } from 'vue'
import { useEndings } from '@/room/ending/use-endings'
import { useRoomStore } from '@/room/store'
import { type Action, action, pickActions } from '../actions/action'
import type { ActionId } from '../actions/action-looks'
import { useTurnActions } from '../actions/use-table-actions'
import { shortNameOf } from '../board/describe-place'
import { useCardsText } from '../locales/cards'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'

export interface Prompt {
  text: string
  /** The first is the likeliest. */
  actions: Action[]
}

/** The hint in the middle bar, with the actions that answer it. Players are free to ignore it. */
export function usePrompt(): ComputedRef<Prompt | undefined> {
  const { t } = useCardsText()
  const { table, isOwn, seatName } = useTable()
  const { aim, clear } = useSelection()
  const turnActions = useTurnActions()
  const store = useRoomStore()
  const { concede } = useEndings()
  const prompt = (text: string, ...ids: ActionId[]): Prompt => ({ text, actions: pickActions(turnActions.value, ids) })

  function lifePrompt(): Prompt | undefined {
    const seat = table.value.seats.findIndex(({ markedLife }) => markedLife.length > 0)
    const count = table.value.seats[seat]?.markedLife.length
    if (count)
      return prompt(
        t(isOwn({ seat }) ? 'prompts.ownLifeMarked' : 'prompts.lifeMarked', { count, name: seatName(seat) }),
        'checkLife',
      )
  }

  function lookPrompt(): Prompt | undefined {
    const seat = table.value.seats.findIndex(({ look }) => look)
    const look = table.value.seats[seat]?.look
    if (look)
      return prompt(
        t(`prompts.looks.${look.kind}`, { name: seatName(seat), count: look.count }),
        'resumeLook',
        'endLook',
      )
  }

  function attackPrompt(): Prompt | undefined {
    const { attack, seats } = table.value
    if (!attack || seats.length === 1) return undefined
    const nameOf = (seat: number, instanceId: string): string => {
      const cardNumber = seats[seat] && findCard(seats[seat], instanceId)?.cardNumber
      return cardNumber ? shortNameOf(cardNumber) : t('card.unseen')
    }
    const defender = opponentOf(attack.seat)
    const card = nameOf(attack.seat, attack.attackerId)
    if (attack.blockerId)
      return prompt(t('prompts.blocked', { card: nameOf(defender, attack.blockerId) }), 'clearAttack')
    if (attack.targetId)
      return prompt(t('prompts.targeted', { card, target: nameOf(defender, attack.targetId) }), 'clearAttack')
    if (attack.isAnswered)
      return prompt(t('prompts.unblocked', { name: seatName(defender) }), 'pickLife', 'clearAttack')
    return prompt(t(isOwn({ seat: defender }) ? 'prompts.block' : 'prompts.attacking', { card }), 'noBlock')
  }

  /** The table ends no game, but says when one looks over: the last life is gone, and no trigger is left to bring it back. */
  function lastLifePrompt(): Prompt | undefined {
    const { turn, seats } = table.value
    // A deck that was too short to deal any life is empty too, and its player has not lost.
    const seat = seats.findIndex(({ zones }) => zones.life.length + zones.reveal.length === 0 && zones.deck.length > 0)
    if (!turn || seat < 0 || seats.length === 1) return undefined
    return isOwn({ seat })
      ? { text: t('prompts.ownLifeGone'), actions: store.mode === 'online' ? [action('concede', concede)] : [] }
      : prompt(t('prompts.lifeGone', { name: seatName(seat) }))
  }

  return computed(() => {
    if (aim.value) return { text: t(`prompts.aims.${aim.value.kind}`), actions: [action('cancel', clear)] }
    return lifePrompt() ?? lookPrompt() ?? attackPrompt() ?? lastLifePrompt()
  })
}
