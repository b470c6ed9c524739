<script setup lang="ts">
import {
  cardName,
  cardOf,
  cardText,
  isHero,
  type ReadonlyUnit,
  STATUSES,
  statusOf,
  statusText,
} from '@playuniare/core/dungeon'
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import GameIcon from '../GameIcon.vue'
import icons from '../icons.json'
import InfoTip from '../InfoTip.vue'
import { useDungeonText } from '../locales/dungeon'

const { unit } = defineProps<{ unit: ReadonlyUnit; name: string }>()
const { t } = useDungeonText()
/** One mark is too small for a finger, so there the whole row is one button. */
const isTouch = useMediaQuery('(pointer: coarse)')
const marks = computed(() => {
  const language = locale.value
  const block = {
    icon: icons.block,
    title: t('fight.block'),
    lines: [t('fight.blockText', { count: unit.block })],
    amount: unit.block,
    look: 'text-seat-0',
  }
  const statuses = STATUSES.map((id) => {
    const { icon, name, isDebuff } = statusOf(id)
    const amount = unit.statuses[id]
    return {
      icon,
      title: name[language],
      lines: [statusText(id, amount, language)],
      amount,
      look: isDebuff ? 'text-seat-1' : 'text-success',
    }
  })
  const powers = (isHero(unit) ? unit.piles.powers : []).map((card) => ({
    icon: cardOf(card).icon,
    title: cardName(card, language),
    lines: cardText(card, language),
    amount: undefined,
    look: 'text-warning',
  }))
  return [block, ...statuses, ...powers].filter(({ amount }) => amount !== 0)
})
</script>

<template>
  <div class="flex flex-wrap content-start justify-center">
    <InfoTip
      v-if="isTouch && marks.length > 0"
      data-statuses
      :title="name"
      :lines="marks.flatMap(({ title, lines }) => [`${title}:`, ...lines])"
      class="flex min-h-11 w-full flex-wrap content-start justify-center gap-x-1.5 pt-1 text-sm font-bold"
    >
      <span v-for="({ icon, amount, look }, index) in marks" :key="index" class="flex h-6 items-center">
        <GameIcon :name="icon" class="size-5 sm:size-6" :class="look" />{{ amount }}
      </span>
      <template #tip>
        <p v-for="({ icon, title, lines, look }, index) in marks" :key="index" class="mt-1 flex gap-1.5 text-ink-muted">
          <GameIcon :name="icon" class="size-5 shrink-0" :class="look" />
          <span
            ><b class="text-ink">{{ title }}</b> · {{ lines.join(' ') }}</span
          >
        </p>
      </template>
    </InfoTip>
    <InfoTip
      v-for="({ icon, title, lines, amount, look }, index) in isTouch ? [] : marks"
      :key="index"
      :title="title"
      :lines="lines"
      class="flex h-8 min-w-8 items-center justify-center px-0.5 text-sm font-bold"
    >
      <GameIcon :name="icon" class="size-5 sm:size-6" :class="look" />{{ amount }}
    </InfoTip>
  </div>
</template>
