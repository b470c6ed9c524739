<script setup lang="ts">
import {
  checkPotion,
  enemyOf,
  livingEnemies,
  needsTarget,
  potionOf,
  potionText,
  previewPotion,
} from '@playuniare/core/dungeon'
import { computed, ref } from 'vue'
import { askToConfirm } from '@/components/confirmation'
import UiButton from '@/components/UiButton.vue'
import UiPopover from '@/components/UiPopover.vue'
import { locale } from '@/platform/locales/i18n'
import GameIcon from './GameIcon.vue'
import { useDungeonText } from './locales/dungeon'
import { describeRefusal, useRun } from './use-run'

const { potionId, index, seat } = defineProps<{ potionId: string; index: number; seat: number }>()
const { t } = useDungeonText()
const { latest, canAct, send } = useRun()
const isOpen = ref(false)
const potion = computed(() => potionOf(potionId))
const refusal = computed(() => checkPotion(latest.value, seat, index))
const uses = computed(() => {
  if (refusal.value) return []
  if (!needsTarget(potion.value.effects)) return [{ label: t('potion.use'), target: undefined, loss: 0 }]
  return livingEnemies(latest.value).map(({ unit, enemyId, hp, maxHp }) => ({
    label: `${t('potion.useOn', { name: enemyOf(enemyId).name[locale.value] })} (${hp}/${maxHp})`,
    target: unit,
    loss: previewPotion(latest.value, seat, index, unit).find((preview) => preview.unit === unit)?.hpLoss,
  }))
})

function use(target?: number): void {
  isOpen.value = false
  send({ type: 'potion-used', slot: index, target })
}

async function drop(): Promise<void> {
  isOpen.value = false
  const title = t('potion.dropTitle', { name: potion.value.name[locale.value] })
  if (await askToConfirm({ title, confirmLabel: t('potion.drop') })) send({ type: 'potion-dropped', slot: index })
}
</script>

<template>
  <UiPopover v-model:open="isOpen">
    <template #trigger>
      <button
        type="button"
        :aria-label="potion.name[locale]"
        :title="potion.name[locale]"
        class="grid size-11 place-items-center rounded-control hover:bg-hover"
      >
        <GameIcon :name="potion.icon" tint="var(--color-potion)" class="size-8 animate-pop-in" />
      </button>
    </template>
    <div class="grid min-w-56 gap-2 text-sm">
      <p class="font-bold">{{ potion.name[locale] }}</p>
      <p class="max-w-64 text-ink-muted">{{ potionText(potionId, locale).join(' ') }}</p>
      <template v-if="canAct">
        <p v-if="refusal" class="text-warning">{{ describeRefusal(refusal) }}</p>
        <UiButton v-for="{ label, target, loss } in uses" :key="target" variant="primary" @click="use(target)">
          {{ label }} <b v-if="loss">−{{ loss }}</b>
        </UiButton>
        <UiButton @click="drop">{{ t('potion.drop') }}</UiButton>
      </template>
    </div>
  </UiPopover>
</template>
