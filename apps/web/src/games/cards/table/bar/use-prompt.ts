import { opponentOf, type ReadonlyEffect } from '@playuniare/core/cards'
import { computed, type ComputedRef } from 'vue'
import { useEndings } from '@/room/ending/use-endings'
import { useRoomStore } from '@/room/store'
import { useCatalogStore } from '../../faces/catalog'
import { type Action, action, pickActions } from '../actions/action'
import type { ActionId } from '../actions/action-looks'
import { foremostEffect, useTurnActions } from '../actions/use-table-actions'
import { describeAsk, shorten, shortNameOf } from '../board/describe-place'
import { bpOf } from '../board/sums'
import { useCardsText } from '../locales/cards'
import { useBoard } from '../state/use-board'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'

export interface Prompt {
  text: string
  /** The first is the likeliest. */
  actions: Action[]
  /** The opponent waits for this player's answer. */
  isQuestion?: boolean
}

/** Of the bar's width, for each letter that a name may have in it. */
const PIXELS_PER_LETTER = 28

/** The hint in the middle bar, with the actions that answer it. Players are free to ignore it. */
export function usePrompt(): ComputedRef<Prompt | undefined> {
  const { t } = useCardsText()
  const { table, places, isOwn, seatName: fullSeatName } = useTable()
  const { geometry } = useBoard()
  const { aim, clear } = useSelection()
  const turnActions = useTurnActions()
  const store = useRoomStore()
  const { concede } = useEndings()
  const prompt = (text: string, ...ids: ActionId[]): Prompt => ({ text, actions: pickActions(turnActions.value, ids) })

  /** A long name gives way before the rest of its sentence does. */
  const fitted = (name: string): string => shorten(name, geometry.value.bar.width / PIXELS_PER_LETTER)
  const seatName = (seat: number): string => fitted(fullSeatName(seat))

  function nameOf(instanceId: string): string {
    const cardNumber = places.value.get(instanceId)?.card?.cardNumber
    return cardNumber ? fitted(shortNameOf(cardNumber)) : t('card.unseen')
  }

  function describeEffect({ seat, source, targets, ask }: ReadonlyEffect): string {
    const named = targets
      .filter((target) => places.value.get(target.instanceId)?.zone === target.zone && (!ask || target.seat !== seat))
      .map(({ instanceId }) => nameOf(instanceId))
    const card = source ? fitted(shortNameOf(source.cardNumber)) : seatName(seat)
    if (!ask) return t('prompts.aimed', { card, target: named.join(', ') })
    return t('prompts.asked', { ask: describeAsk(ask), target: named.join(', ') || seatName(opponentOf(seat)), card })
  }

  const foremost = computed(() => foremostEffect(table.value, isOwn))

  function askPrompt(): Prompt | undefined {
    if (!foremost.value?.effect.ask) return undefined
    const request = describeEffect(foremost.value.effect)
    if (foremost.value.isAsked) return { ...prompt(request, 'acceptAsk', 'declineAsk'), isQuestion: true }
    return prompt(t('prompts.waitingFor', { request }), 'withdrawAsk')
  }

  function arrowPrompt(): Prompt | undefined {
    const effect = foremost.value?.effect
    return effect && !effect.ask ? prompt(describeEffect(effect), 'clearEffect') : undefined
  }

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
    const defender = opponentOf(attack.seat)
    const card = nameOf(attack.attackerId)
    /** The two cards' BP comes first, where the catalog gives both. */
    const battle = (text: string, defenderId: string): string => {
      const [attacking, defending] = [attack.attackerId, defenderId].map((instanceId) => {
        const fighter = places.value.get(instanceId)?.card
        return fighter ? bpOf(fighter, useCatalogStore().infoOf) : undefined
      })
      return attacking === undefined || defending === undefined
        ? text
        : t('prompts.battle', { attacking, defending, text })
    }
    if (attack.blockerId)
      return prompt(
        battle(t('prompts.blocked', { card: nameOf(attack.blockerId) }), attack.blockerId),
        'clearAttack',
        'pickLife',
      )
    if (attack.targetId)
      return prompt(
        battle(t('prompts.targeted', { card, target: nameOf(attack.targetId) }), attack.targetId),
        'clearAttack',
      )
    if (attack.isAnswered)
      return prompt(t('prompts.unblocked', { name: seatName(defender) }), 'pickLife', 'clearAttack')
    if (!isOwn({ seat: defender })) return prompt(t('prompts.attacking', { card }))
    return { ...prompt(t('prompts.block', { card }), 'noBlock', 'checkLife'), isQuestion: true }
  }

  function lostPrompt(seat: number, cause: 'lifeGone' | 'deckGone'): Prompt {
    if (!isOwn({ seat })) return prompt(t(`prompts.${cause}`, { name: seatName(seat) }))
    const actions = store.mode === 'online' ? [action('concede', concede)] : []
    return { text: t(cause === 'lifeGone' ? 'prompts.ownLifeGone' : 'prompts.ownDeckGone'), actions }
  }

  /** The table ends no game, but says when one looks over: a draw has failed, or no life is left and no trigger to bring it back. */
  function endingPrompt(): Prompt | undefined {
    const { turn, seats } = table.value
    if (turn?.hasMissedDraw) return lostPrompt(turn.seat, 'deckGone')
    // A deck that was too short to deal any life is empty too, and its player has not lost.
    const seat = seats.findIndex(({ zones }) => zones.life.length + zones.reveal.length === 0 && zones.deck.length > 0)
    return turn && seat >= 0 && seats.length > 1 ? lostPrompt(seat, 'lifeGone') : undefined
  }

  return computed(() => {
    if (aim.value) return { text: t(`prompts.aims.${aim.value.kind}`), actions: [action('cancel', clear)] }
    const prompts = [askPrompt(), lifePrompt(), lookPrompt(), attackPrompt(), arrowPrompt(), endingPrompt()]
    return prompts.find((candidate) => candidate?.isQuestion) ?? prompts.find(Boolean)
  })
}
