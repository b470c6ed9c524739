import type { KeySection } from '@/platform/keys'
import { useCardActionsText } from '../locales/card-actions'
import { useCardHelpText } from '../locales/card-help'
import { CARD_KEYS, describeChord, type KeyBinding, TABLE_KEYS } from './keymap'

function describe({ chord, actions }: KeyBinding): [string, string] {
  const { t } = useCardActionsText()
  return [describeChord(chord), actions.map((id) => t(`labels.${id}`).replace('…', '')).join(' / ')]
}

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
