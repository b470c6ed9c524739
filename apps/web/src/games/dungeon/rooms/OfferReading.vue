<script setup lang="ts">
import { jobOf, type ReadonlyOption, type ReadonlyPrompt } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import CardReading from '../cards/CardReading.vue'
import { useDungeonText } from '../locales/dungeon'
import { describeOption } from './describe-option'

/** The picked offer in full. Its height is fixed, so that picking moves nothing. */
const { option } = defineProps<{ option: ReadonlyOption | undefined; kind: ReadonlyPrompt['kind']; warning?: string }>()
const { t } = useDungeonText()
const thing = computed(() => option && describeOption(option))
const card = computed(() => {
  if (option?.type === 'job') return { cardId: jobOf(option).cardId, isUpgraded: false }
  return option?.type === 'card' ? option : undefined
})
</script>

<template>
  <div
    role="status"
    tabindex="0"
    class="scroll-cue min-h-0 w-full max-w-2xl overflow-y-auto rounded-card border border-line bg-(color:--color-surface)! px-3 py-1.5 text-sm/4.5 roomy:h-26 short:h-auto short:flex-1"
    :class="kind === 'job' ? 'h-[27cqh] low:h-[21cqh]' : 'h-[23cqh]'"
  >
    <p v-if="warning" class="text-warning">{{ warning }}</p>
    <p v-if="thing" :class="{ 'mb-1 roomy:hidden': card }">
      <b>{{ thing.name }}</b> · {{ thing.lines.join(' ') }}
    </p>
    <p v-if="option?.type === 'job'" class="mb-1 text-xs text-accent-strong roomy:hidden">
      {{
        jobOf(option)
          .ways.map(({ name }) => name[locale])
          .join(' · ')
      }}
    </p>
    <CardReading v-if="card" :card="card" />
    <p v-if="!option" class="grid h-full place-items-center text-center text-ink-muted">{{ t('room.readHint') }}</p>
  </div>
</template>
