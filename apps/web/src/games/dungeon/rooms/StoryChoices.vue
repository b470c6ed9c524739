<script setup lang="ts">
import { checkOption, choiceOf, choiceText, type ReadonlyPrompt } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import { useDungeonText } from '../locales/dungeon'
import { describeRefusal, useRun } from '../use-run'

const { prompt, seat } = defineProps<{ prompt: ReadonlyPrompt; seat: number }>()
defineEmits<{ 'option-taken': [index: number] }>()
const { t } = useDungeonText()
const { run, canAct } = useRun()
const choices = computed(() =>
  prompt.options.flatMap((option, index) =>
    option.type === 'story' ? { option, index, refusal: checkOption(run.value, seat, index) } : [],
  ),
)
</script>

<template>
  <div class="grid w-full max-w-xl gap-1.5 roomy:gap-2">
    <button
      v-for="{ option, index, refusal } in choices"
      :key="index"
      type="button"
      data-offer="story"
      :disabled="!canAct || !!refusal"
      class="grid rounded-card border border-line-strong bg-surface px-3 py-1.5 text-left enabled:hover:border-accent disabled:opacity-60 roomy:px-4 roomy:py-3"
      @click="$emit('option-taken', index)"
    >
      <span class="text-sm font-bold roomy:text-base"
        >{{ choiceOf(option).label[locale]
        }}<span v-if="choiceOf(option).memory" class="eyebrow ml-2 text-(--color-mystery)">{{
          t('room.remembered')
        }}</span></span
      >
      <span class="text-sm/4.5 text-ink-muted">{{ choiceText(option, locale).join(' ') }}</span>
      <span v-if="refusal" class="text-sm text-warning">{{ describeRefusal(refusal) }}</span>
    </button>
  </div>
</template>
