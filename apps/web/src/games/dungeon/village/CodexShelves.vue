<script setup lang="ts">
import { cardKeywords, cardName, cardText, content, enemyOf, type Profile, ruleText } from '@playuniare/core/dungeon'
import { computed, ref } from 'vue'
import UiSegmented from '@/components/UiSegmented.vue'
import { locale } from '@/platform/locales/i18n'
import DungeonCard from '../cards/DungeonCard.vue'
import GameIcon from '../GameIcon.vue'
import InfoTip from '../InfoTip.vue'
import { useDungeonText } from '../locales/dungeon'
import { useVillageText } from '../locales/village'
import { type Described, describePotion, describeRelic } from '../rooms/describe-option'
import ThingTile from '../rooms/ThingTile.vue'

const { codex } = defineProps<{ codex: Profile['codex'] }>()
const { t } = useVillageText()
const dungeon = useDungeonText()
const SHELVES = ['cards', 'enemies', 'relics', 'potions'] as const
const DESCRIBERS = { enemies: describeEnemy, relics: describeRelic, potions: describePotion }
const shelf = ref<(typeof SHELVES)[number]>('cards')
const entries = computed(() => [...content[shelf.value].values()])
const met = computed(() => entries.value.filter(({ id }) => codex[shelf.value].includes(id)))
const unknown = computed(() => entries.value.filter((entry) => !met.value.includes(entry)))

function describeEnemy(enemyId: string): Described {
  const { icon, name, hp, moves, rule } = enemyOf(enemyId)
  const lines = [moves.map((move) => move.name[locale.value]).join(' · ')]
  if (rule) lines.unshift(`${rule.name[locale.value]}: ${ruleText(rule, locale.value).join(' ')}`)
  return {
    icon,
    tint: 'var(--color-act-1-creature)',
    name: name[locale.value],
    tag: dungeon.t('setup.hp', { count: hp }),
    lines,
  }
}

function upgradeOf(cardId: string): { title: string; lines: string[] } {
  const card = { cardId, isUpgraded: content.cards.get(cardId)?.cost !== null }
  const keywords = cardKeywords(card, locale.value).map(({ name, text }) => `${name}: ${text}`)
  return { title: cardName(card, locale.value), lines: [...cardText(card, locale.value), ...keywords] }
}
</script>

<template>
  <div class="grid h-[62dvh] content-start gap-3">
    <UiSegmented
      v-model="shelf"
      :label="t('services.librarian')"
      :options="SHELVES.map((value) => ({ value, label: t(`codex.${value}`) }))"
    />
    <p class="text-sm text-ink-muted">{{ t('codex.met', { met: met.length, total: entries.length }) }}</p>
    <ul class="grid gap-3" :class="shelf === 'cards' ? 'grid-cols-3 sm:grid-cols-5' : 'sm:grid-cols-2'">
      <li v-for="{ id } in met" :key="id">
        <InfoTip v-if="shelf === 'cards'" v-bind="upgradeOf(id)" class="block w-full"
          ><DungeonCard :card="{ cardId: id, isUpgraded: false }"
        /></InfoTip>
        <ThingTile v-else :thing="DESCRIBERS[shelf](id)" />
      </li>
    </ul>
    <div
      v-if="unknown.length > 0"
      role="img"
      :aria-label="`${t('codex.unknown')}: ${unknown.length}`"
      class="flex flex-wrap gap-2 pb-4"
    >
      <GameIcon
        v-for="{ id, icon } in unknown"
        :key="id"
        :name="icon"
        class="size-12 rounded-control bg-sunken p-2 text-line-strong"
      />
    </div>
  </div>
</template>
