<script setup lang="ts">
import { ascensionText, MAX_SEED_LENGTH, modeSchema, type RunOptions } from '@playuniare/core/dungeon'
import { computed, ref, watch } from 'vue'
import UiTextField from '@/components/UiTextField.vue'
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
const hasChoices = computed(() => options.mode === 'full' || options.mode === 'short')
/** As typed so far. It is handed on when the field is left, since each change of the options unreadies the party. */
const seed = ref(options.seed ?? '')
watch(
  () => options.seed,
  () => (seed.value = options.seed ?? ''),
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
      v-if="hasChoices"
      :model-value="options.ascension"
      :label="t('setup.ascension')"
      :options="levels"
      :disabled="disabled"
      @update:model-value="$emit('options-changed', { ascension: $event })"
    >
      {{ options.ascension === 0 ? t('setup.locked') : ascensionText(options.ascension, locale).join(' ') }}
      {{ options.ascension > 1 ? t('setup.stacks') : '' }}
    </OptionChoice>
    <UiTextField
      v-if="hasChoices"
      v-model="seed"
      :label="t('setup.seed')"
      is-label-hidden
      :placeholder="t('setup.seed')"
      :hint="t('setup.seedHint')"
      :maxlength="MAX_SEED_LENGTH"
      :disabled="disabled"
      autocapitalize="off"
      spellcheck="false"
      @change="$emit('options-changed', { seed: seed.trim() })"
    />
  </div>
</template>
