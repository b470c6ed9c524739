<script setup lang="ts">
import { content, type Profile } from '@playuniare/core/dungeon'
import UiButton from '@/components/UiButton.vue'
import { useTask } from '@/components/use-task'
import { locale } from '@/platform/locales/i18n'
import { useDungeonText } from '../locales/dungeon'
import { useVillageText } from '../locales/village'
import ThingTile from '../rooms/ThingTile.vue'

defineProps<{ profile: Profile; buy: (unlockId: string) => Promise<void> }>()
const { t } = useVillageText()
const dungeon = useDungeonText()
const { isBusy, run } = useTask()
const KINDS = ['cards', 'relics', 'start', 'number'] as const
const unlocks = [...content.unlocks.values()]

function contentsOf(id: string): string {
  const { cards, relics, gifts } = content
  const inside = [...cards.values(), ...relics.values(), ...gifts.values()].filter(({ unlockId }) => unlockId === id)
  return inside.length > 1 ? `(${inside.map(({ name }) => name[locale.value]).join(', ')})` : ''
}
</script>

<template>
  <p class="mb-3 font-bold">{{ dungeon.t('souls', { count: profile.souls }) }}</p>
  <section v-for="kind in KINDS" :key="kind" class="mb-4">
    <h3 class="eyebrow mb-2">{{ t(`shop.kinds.${kind}`) }}</h3>
    <ul class="grid gap-2">
      <li v-for="{ id, icon, name, text, price } in unlocks.filter((unlock) => unlock.kind === kind)" :key="id">
        <ThingTile
          :thing="{ icon, tint: 'var(--color-seat-0)', name: name[locale], lines: [text[locale], contentsOf(id)] }"
        >
          <b v-if="profile.unlockIds.includes(id)" class="text-sm text-success">{{ t('shop.owned') }}</b>
          <UiButton
            v-else
            variant="primary"
            :aria-label="`${name[locale]}: ${dungeon.t('souls', { count: price })}`"
            :disabled="isBusy || price > profile.souls"
            @click="run(() => buy(id))"
            >{{ dungeon.t('souls', { count: price }) }}</UiButton
          >
        </ThingTile>
      </li>
    </ul>
  </section>
</template>
