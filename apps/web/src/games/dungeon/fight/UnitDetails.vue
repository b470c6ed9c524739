<script setup lang="ts">
import { Layers, Megaphone } from '@lucide/vue'
import { isHero, type ReadonlyUnit } from '@playuniare/core/dungeon'
import { ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiPopover from '@/components/UiPopover.vue'
import GameIcon from '../GameIcon.vue'
import { useDungeonText } from '../locales/dungeon'
import { usePings } from '../party/use-pings'
import { useRun } from '../use-run'
import type { Mark } from './marks'

/** A unit's marks are too small for a finger, so the whole unit is one button that explains them all. */
const { unit } = defineProps<{ unit: ReadonlyUnit; name: string; marks: Mark[] }>()
const { t } = useDungeonText()
const { isParty, canAct, inspectedSeat } = useRun()
const { ping } = usePings()
const isOpen = ref(false)

function act(): void {
  isOpen.value = false
  if (isHero(unit)) inspectedSeat.value = unit.unit
  else ping({ note: 'attack', unit: unit.unit })
}
</script>

<template>
  <UiPopover v-model:open="isOpen" side="top">
    <template #trigger>
      <button type="button" :aria-label="t('fight.about', { name })" class="absolute inset-0 rounded-card" />
    </template>
    <div class="grid w-72 max-w-full gap-2 text-sm">
      <p class="font-bold">
        <bdi>{{ name }}</bdi> · {{ t('hp', { hp: unit.hp, maxHp: unit.maxHp }) }}
      </p>
      <p v-for="({ icon, title, lines, look }, index) in marks" :key="index" class="flex gap-2 text-ink-muted">
        <GameIcon :name="icon" class="size-5" :class="look" />
        <span
          ><b class="text-ink">{{ title }}</b> · {{ lines.join(' ') }}</span
        >
      </p>
      <UiButton v-if="isHero(unit)" :icon="Layers" @click="act">{{ t('fight.inspect') }}</UiButton>
      <UiButton v-else-if="canAct && isParty" :icon="Megaphone" @click="act">{{ t('ping.point') }}</UiButton>
    </div>
  </UiPopover>
</template>
