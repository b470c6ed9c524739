import { chordOf, type KeySection } from '@/platform/keys'
import { useCardActionsText } from '../locales/card-actions'
import { useCardHelpText } from '../locales/card-help'
import type { ActionId } from './action-looks'

interface KeyBinding {
  /** As `chordOf` writes it, such as `Shift+KeyA`. */
  chord: string
  /** The first of these that is on offer runs. */
  actions: ActionId[]
}

const bind = (chord: string, ...actions: ActionId[]): KeyBinding => ({ chord, actions })

const CARD_KEYS = [
  bind('KeyF', 'toFrontLine'),
  bind('KeyE', 'toEnergyLine'),
  bind('KeyH', 'toHand'),
  bind('KeyS', 'toSideline'),
  bind('KeyM', 'toRemoval'),
  bind('KeyV', 'toReveal', 'toHandShown'),
  bind('KeyT', 'toDeckTop'),
  bind('KeyB', 'toDeckBottom'),
  bind('KeyR', 'rest', 'stand'),
  bind('KeyA', 'block', 'attack'),
  bind('Shift+KeyA', 'attackCard'),
  bind('KeyG', 'raid'),
  bind('KeyU', 'tuck'),
  bind('KeyO', 'flip'),
  bind('Equal', 'raiseBp'),
  bind('Minus', 'lowerBp'),
  bind('KeyI', 'editMarks'),
  bind('Shift+KeyI', 'boost'),
  bind('KeyC', 'useEffect', 'aimEffect'),
  bind('Shift+KeyC', 'useEffectOn'),
  bind('Period', 'point'),
  bind('KeyZ', 'zoom'),
]

const TABLE_KEYS = [
  bind('KeyQ', 'startTurn', 'endTurn'),
  bind('KeyN', 'nextPhase'),
  bind('KeyD', 'draw'),
  bind('KeyX', 'drawExtra'),
  bind('KeyP', 'payActionPoint'),
  bind('KeyW', 'acceptAsk', 'noBlock', 'checkLife', 'pickLife'),
  bind('Shift+KeyW', 'declineAsk'),
  bind('KeyL', 'resumeLook', 'lookTop'),
  bind('KeyJ', 'search'),
  bind('KeyK', 'shuffle'),
  bind('KeyY', 'switchSeat'),
  bind('Backquote', 'restart'),
]

const BINDINGS = [...CARD_KEYS, ...TABLE_KEYS]
const KEY_CAPS = new Map([
  ['Equal', '+'],
  ['Minus', '−'],
  ['Period', '.'],
  ['Backquote', '`'],
])

function describeChord(chord: string): string {
  return KEY_CAPS.get(chord) ?? chord.replace('Key', '')
}

export function shortcutOf(id: ActionId): string | undefined {
  const binding = BINDINGS.find(({ actions }) => actions.includes(id))
  return binding && describeChord(binding.chord)
}

export function actionIdsFor(event: KeyboardEvent): ActionId[] {
  // The number pad's "+" and "−" count too, and most keyboards type "+" with Shift.
  const chord = chordOf(event)
    .replace('NumpadAdd', 'Equal')
    .replace('NumpadSubtract', 'Minus')
    .replace('Shift+Equal', 'Equal')
  return BINDINGS.find((binding) => binding.chord === chord)?.actions ?? []
}

function describe({ chord, actions }: KeyBinding): [string, string] {
  const { t } = useCardActionsText()
  return [describeChord(chord), actions.map((id) => t(`labels.${id}`).replace('…', '')).join(' / ')]
}

/** The keys as the help sheet lists them. */
export function keySections(): KeySection[] {
  const { t } = useCardHelpText()
  return [
    {
      title: t('keys.choosing'),
      rows: [
        ['← ↑ ↓ →', t('keys.arrows')],
        ['1–9', t('keys.digits')],
        ['Space', t('keys.space')],
        ['Enter', t('keys.enter')],
        ['Esc', t('keys.escape')],
        ['Shift', t('keys.shift')],
      ],
    },
    { title: t('keys.cards'), rows: CARD_KEYS.map(describe) },
    { title: t('keys.table'), rows: TABLE_KEYS.map(describe) },
  ]
}
