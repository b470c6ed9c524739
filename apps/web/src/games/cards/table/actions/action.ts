import type { Component } from 'vue'
import { useCardActionsText } from '../locales/card-actions'
import { ACTION_LOOKS, type ActionId } from './action-looks'
import { shortcutOf } from './keymap'

/** One thing a player can do. Bars, menus, sheets and keys all offer the same ones. */
export interface Action {
  id: ActionId
  label: string
  /** For a button with little room. */
  shortLabel: string
  icon: Component
  shortcut: string | undefined
  /** Tells two actions with one id apart, such as ending this turn and the next, so that a double tap does one. */
  meaning: string
  /** Its commonest answers, which a menu offers at once. */
  choices?: { label: string; name: string; run(): unknown }[]
  run(): unknown
}

/** `subject` is the number of the turn, attack or effect that it is about. */
export function action(id: ActionId, run: () => unknown, subject?: number): Action {
  const { t, lookUp } = useCardActionsText()
  const label = t(`labels.${id}`)
  return {
    id,
    label,
    shortLabel: lookUp(`short.${id}`) ?? label,
    icon: ACTION_LOOKS[id],
    shortcut: shortcutOf(id),
    meaning: `${id} ${subject ?? ''}`,
    run,
  }
}

/** Drops the entries whose condition failed. */
export function offered(...entries: (Action | false | null | undefined)[]): Action[] {
  return entries.filter((entry) => entry instanceof Object)
}

/** Those of the actions that have these ids, in the order of the ids. */
export function pickActions(actions: Action[], ids: readonly ActionId[]): Action[] {
  return ids.flatMap((id) => actions.filter((candidate) => candidate.id === id))
}
