<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { type Phase, PHASES } from '@playuniare/core/cards'
import UiButton from '@/components/UiButton.vue'
import UiMenu from '@/components/UiMenu.vue'
import UiMenuItem from '@/components/UiMenuItem.vue'
import { useCardsText } from '../locales/cards'

defineProps<{ current: Phase; canChange: boolean; isCompact: boolean }>()
defineEmits<{ 'phase-chosen': [phase: Phase] }>()
const { t } = useCardsText()
</script>

<template>
  <UiMenu v-if="isCompact && canChange" align="center">
    <template #trigger>
      <UiButton variant="ghost" size="sm" class="gap-0.5! px-1.5!" :title="t('turn.phase')">
        {{ t(`phases.${current}`) }}<ChevronDown class="size-4" aria-hidden="true" />
      </UiButton>
    </template>
    <UiMenuItem v-for="phase in PHASES" :key="phase" @selected="$emit('phase-chosen', phase)">{{
      t(`phases.${phase}`)
    }}</UiMenuItem>
  </UiMenu>
  <span v-else-if="isCompact" class="px-2 text-sm font-semibold text-ink-muted">{{ t(`phases.${current}`) }}</span>
  <div v-else role="group" :aria-label="t('turn.phase')" class="flex">
    <button
      v-for="phase in PHASES"
      :key="phase"
      type="button"
      :disabled="!canChange"
      :aria-current="phase === current ? 'step' : undefined"
      class="group h-11 min-w-11 text-sm font-semibold text-ink-faint enabled:hover:text-ink"
      @click="$emit('phase-chosen', phase)"
    >
      <span class="rounded-full px-3 py-1.5 group-aria-[current]:bg-(--tint) group-aria-[current]:text-sunken">
        {{ t(`phases.${phase}`) }}
      </span>
    </button>
  </div>
</template>
