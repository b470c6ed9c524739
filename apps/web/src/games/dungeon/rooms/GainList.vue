<script setup lang="ts">
import { cardName, cardOf, cardText, choiceOf, type ReadonlyPrompt } from '@playuniare/core/dungeon'
import { sumBy } from 'es-toolkit'
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import GameIcon from '../GameIcon.vue'
import icons from '../icons.json'
import InfoTip from '../InfoTip.vue'
import { useDungeonText } from '../locales/dungeon'
import { colorOfCard } from '../looks'
import { useRun } from '../use-run'
import { type Described, describePotion, describeRelic, describeSouls } from './describe-option'
import ThingTile from './ThingTile.vue'

/** What the room has just given and taken. Beside offers there is room only for names, which explain themselves. */
const { prompt } = defineProps<{ prompt: ReadonlyPrompt }>()
const { t } = useDungeonText()
const { run } = useRun()

function describeChange(kind: 'gold' | 'hp' | 'max-hp', amount: number): Described[] {
  const change = amount > 0 ? `+${amount}` : `−${-amount}`
  const name = kind === 'hp' && amount > 0 ? t('room.healed', { count: amount }) : t(`room.changes.${kind}`, { change })
  const tint = amount < 0 ? 'var(--color-danger)' : kind === 'gold' ? 'var(--color-accent)' : 'var(--color-success)'
  return amount === 0 ? [] : [{ icon: kind === 'gold' ? icons.gold : icons.hp, tint, name, lines: [] }]
}

const storyChanges = computed(() => {
  const { storyId, choice, outcome = 0 } = prompt.story ?? {}
  if (storyId === undefined || choice === undefined) return []
  const { price, outcomes } = choiceOf({ storyId, choice })
  const boons = outcomes[outcome]?.boons ?? []
  const lostGold = sumBy(boons, (boon) => (boon.type === 'gold' ? Math.min(0, boon.amount) : 0))
  return [
    ...describeChange('gold', lostGold - price),
    ...boons.flatMap((boon) =>
      boon.type === 'hp' || boon.type === 'max-hp' ? describeChange(boon.type, boon.amount) : [],
    ),
  ]
})
const things = computed(() => {
  const { gold = 0, relicIds = [], potionIds = [], cards = [] } = prompt.gains ?? {}
  const isAfterBoss = prompt.kind === 'reward' && prompt.gains && run.value.trail.at(-1)?.room === 'boss'
  return [
    ...storyChanges.value,
    ...(isAfterBoss ? [describeSouls(1)] : []),
    ...describeChange('gold', Math.max(0, gold)),
    ...relicIds.map(describeRelic),
    ...potionIds.map(describePotion),
    ...cards.map((card) => ({
      icon: cardOf(card).icon,
      tint: colorOfCard(cardOf(card)),
      name: cardName(card, locale.value),
      lines: cardText(card, locale.value),
    })),
  ]
})
</script>

<template>
  <ul v-if="things.length > 0" :aria-label="t('room.gains')" class="flex flex-wrap justify-center gap-1.5">
    <li v-for="(thing, index) in things" :key="index" class="max-w-sm animate-rise-in">
      <InfoTip
        v-if="prompt.options.length > 0"
        :title="thing.name"
        :lines="thing.lines"
        class="flex min-h-8 items-center gap-1.5 rounded-full bg-surface px-2.5 text-xs font-bold roomy:min-h-11 roomy:px-4 roomy:text-base"
      >
        <GameIcon :name="thing.icon" :tint="thing.tint" class="size-[1.7em]" /><span aria-hidden="true">{{
          thing.name
        }}</span>
      </InfoTip>
      <ThingTile v-else :thing="thing" />
    </li>
  </ul>
</template>
