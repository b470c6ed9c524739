<script setup lang="ts">
import { type IslandOptions, optionsSchema } from '@playuniare/core/island'
import { computed, ref, watch } from 'vue'
import UiSegmented from '@/components/ui/UiSegmented.vue'
import UiSwitch from '@/components/ui/UiSwitch.vue'
import UiTextField from '@/components/ui/UiTextField.vue'
import { useIslandText } from '@/locales/island'
import { useRoomOptions } from '@/room/use-room-options'

const { t } = useIslandText()
const { options, canChange, change } = useRoomOptions<IslandOptions>(optionsSchema)
const seed = ref(options.value.boardSeed)
watch(
  () => options.value.boardSeed,
  (boardSeed) => (seed.value = boardSeed),
)

const numbers = (values: number[]): { value: number; label: string }[] =>
  values.map((value) => ({ value, label: String(value) }))
const timerChoices = computed(() => [
  { value: null, label: t('lobby.noTimer') },
  ...[1, 2, 3].map((count) => ({ value: count * 60, label: t('lobby.minutes', { count }) })),
])
</script>

<template>
  <div class="grid gap-x-6 gap-y-4 sm:grid-cols-2">
    <section
      v-for="[option, values] in [
        ['pointsToWin', [5, 8, 10, 12]],
        ['discardLimit', [7, 9, 12]],
      ] as const"
      :key="option"
    >
      <h2 class="eyebrow mb-2">{{ t(`lobby.${option}`) }}</h2>
      <UiSegmented
        :model-value="options[option]"
        :label="t(`lobby.${option}`)"
        :options="numbers([...values])"
        :disabled="!canChange"
        @update:model-value="change({ [option]: $event })"
      />
    </section>
    <section>
      <h2 class="eyebrow mb-2">{{ t('lobby.timer') }}</h2>
      <UiSegmented
        :model-value="options.turnSeconds"
        :label="t('lobby.timer')"
        :options="timerChoices"
        :disabled="!canChange"
        @update:model-value="change({ turnSeconds: $event })"
      />
    </section>
    <UiTextField
      v-model="seed"
      :label="t('lobby.seed')"
      :placeholder="t('lobby.seedHint')"
      maxlength="32"
      :disabled="!canChange"
      @change="change({ boardSeed: seed })"
    />
    <UiSwitch
      v-for="option in ['isRobberFriendly', 'hasDiceDeck', 'hasQuickBots'] as const"
      :key="option"
      :model-value="options[option]"
      :label="t(`lobby.${option}`)"
      :hint="t(`lobby.hints.${option}`)"
      :disabled="!canChange"
      @update:model-value="change({ [option]: $event })"
    />
  </div>
</template>
