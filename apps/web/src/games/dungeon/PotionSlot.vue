<script setup lang="ts">
import { checkPotion, enemyOf, isHero, potionOf, potionText, previewPotion, targetsFor } from '@playuniare/core/dungeon'
import { computed, ref } from 'vue'
import { askToConfirm } from '@/components/confirmation'
import UiButton from '@/components/UiButton.vue'
import UiPopover from '@/components/UiPopover.vue'
import { locale } from '@/platform/locales/i18n'
import { useRoomStore } from '@/room/store'
import GameIcon from './GameIcon.vue'
import { useDungeonText } from './locales/dungeon'
import { describeRefusal, useRun } from './use-run'

const { potionId, index, seat } = defineProps<{ potionId: string; index: number; seat: number }>()
const { t } = useDungeonText()
const store = useRoomStore()
const { latest, canAct, send } = useRun()
const isOpen = ref(false)
const potion = computed(() => potionOf(potionId))
const refusal = computed(() => checkPotion(latest.value, seat, index))
const uses = computed(() => {
  if (refusal.value) return []
  const targets = targetsFor(latest.value, potion.value.effects)
  if (targets.length === 0) return [{ label: t('potion.use'), target: undefined, loss: 0 }]
  return targets.map((aimed) => {
    const { unit, hp, maxHp } = aimed
    const verb = isHero(aimed)
      ? t('potion.giveTo', { name: store.nameOf(unit) })
      : t('potion.useOn', { name: enemyOf(aimed.enemyId).name[locale.value] })
    const loss = previewPotion(latest.value, seat, index, unit).harms.find((harmed) => harmed.unit === unit)?.hpLoss
    return { label: unit === seat ? t('potion.use') : `${verb} (${hp}/${maxHp})`, target: unit, loss }
  })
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
