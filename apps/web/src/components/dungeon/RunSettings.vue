<script setup lang="ts">
import { ascensionText, modeSchema, type RunOptions } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import UiSegmented from '@/components/ui/UiSegmented.vue'
import { useDungeonText } from '@/locales/dungeon'
import { locale } from '@/locales/i18n'

const { options, maxAscension } = defineProps<{ options: RunOptions; maxAscension: number; disabled?: boolean }>()
defineEmits<{ change: [changed: Partial<RunOptions>] }>()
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
  <div class="grid gap-3 text-sm text-ink-muted">
    <section class="grid gap-1.5">
      <h2 class="eyebrow">{{ t('setup.mode') }}</h2>
      <UiSegmented
        :model-value="options.mode"
        :label="t('setup.mode')"
        :options="modes"
        :disabled="disabled"
        @update:model-value="$emit('change', { mode: $event })"
      />
      <p>{{ t(`setup.hints.${options.mode}`) }}</p>
    </section>
    <section v-if="options.mode === 'full' || options.mode === 'short'" class="grid gap-1.5">
      <h2 class="eyebrow">{{ t('setup.ascension') }}</h2>
      <UiSegmented
        v-if="levels.length > 1"
        :model-value="options.ascension"
        :label="t('setup.ascension')"
        :options="levels"
        :disabled="disabled"
        @update:model-value="$emit('change', { ascension: $event })"
      />
      <p v-if="options.ascension === 0">{{ t('setup.locked') }}</p>
      <p v-else>
        {{ ascensionText(options.ascension, locale).join(' ') }} {{ options.ascension > 1 ? t('setup.stacks') : '' }}
      </p>
    </section>
  </div>
</template>
