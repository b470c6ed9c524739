<script setup lang="ts">
import { computed } from 'vue'
import { useCardActionsText } from '@/locales/card-actions'
import { useCardHelpText } from '@/locales/card-help'
import { CARD_KEYS, describeChord, type KeyBinding, TABLE_KEYS } from '../actions/keymap'
import TableSheet from './TableSheet.vue'

const { t } = useCardHelpText()
const { t: tAction } = useCardActionsText()

const describe = ({ chord, actions }: KeyBinding): [string, string] => [
  describeChord(chord),
  actions.map((id) => tAction(`labels.${id}`).replace('…', '')).join(' / '),
]
const sections = computed((): { title: string; rows: [string, string][] }[] => [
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
])
</script>

<template>
  <TableSheet size="lg" :title="t('keys.title')" :description="t('keys.hint')">
    <div class="gap-8 outline-offset-4 sm:columns-2" tabindex="0" role="group" :aria-label="t('keys.title')">
      <section v-for="{ title, rows } in sections" :key="title" class="mb-4">
        <h3 class="eyebrow mb-1 break-after-avoid">{{ title }}</h3>
        <dl>
          <div
            v-for="[keys, meaning] in rows"
            :key="keys"
            class="flex break-inside-avoid items-baseline gap-3 py-0.5 text-sm"
          >
            <dt class="w-20 shrink-0 text-right">
              <kbd class="rounded border border-line-strong bg-raised px-1.5 font-sans text-xs whitespace-nowrap">{{
                keys
              }}</kbd>
            </dt>
            <dd>{{ meaning }}</dd>
          </div>
        </dl>
      </section>
    </div>
  </TableSheet>
</template>
