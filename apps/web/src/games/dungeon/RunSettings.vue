<script setup lang="ts">
import { ascensionText, modeSchema, type RunOptions } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import OptionChoice from '@/room/lobby/OptionChoice.vue'
import { useDungeonText } from './locales/dungeon'

const { options, maxAscension } = defineProps<{ options: RunOptions; maxAscension: number; disabled?: boolean }>()
defineEmits<{ 'options-changed': [changed: Partial<RunOptions>] }>()
const { t } = useDungeonText()
const modes = computed(() => modeSchema.options.map((value) => ({ value, label: t(`setup.modes.${value}`) })))
const levels = computed(() =>
  Array.from({ length: Math.max(maxAscension, options.ascension) + 1 }, (_, value) => ({
    value,
    label: String(value),
  })),
)
</script>

<template>
  <div class="grid gap-4">
    <OptionChoice
      :model-value="options.mode"
      :label="t('setup.mode')"
      :options="modes"
      :disabled="disabled"
      @update:model-value="$emit('options-changed', { mode: $event })"
    >
      {{ t(`setup.hints.${options.mode}`) }}
    </OptionChoice>
    <OptionChoice
      v-if="options.mode === 'full' || options.mode === 'short'"
      :model-value="options.ascension"
      :label="t('setup.ascension')"
      :options="levels"
      :disabled="disabled"
      @update:model-value="$emit('options-changed', { ascension: $event })"
    >
      {{ options.ascension === 0 ? t('setup.locked') : ascensionText(options.ascension, locale).join(' ') }}
      {{ options.ascension > 1 ? t('setup.stacks') : '' }}
    </OptionChoice>
  </div>
</template>
