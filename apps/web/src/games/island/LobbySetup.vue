<script setup lang="ts">
import { type IslandOptions, optionsSchema } from '@playuniare/core/island'
import { ref, watch } from 'vue'
import UiSwitch from '@/components/UiSwitch.vue'
import UiTextField from '@/components/UiTextField.vue'
import OptionChoice from '@/room/lobby/OptionChoice.vue'
import TimerChoice from '@/room/lobby/TimerChoice.vue'
import { useRoomOptions } from '@/room/lobby/use-room-options'
import { useIslandText } from './locales/island'

const { t } = useIslandText()
const { options, canChange, change } = useRoomOptions<IslandOptions>(optionsSchema)
const seed = ref(options.value.boardSeed)
watch(
  () => options.value.boardSeed,
  (boardSeed) => (seed.value = boardSeed),
)

const CHOICES = [
  ['pointsToWin', [5, 8, 10, 12]],
  ['discardLimit', [7, 9, 12]],
] as const
</script>

<template>
  <div class="grid gap-x-6 gap-y-4 sm:grid-cols-2">
    <OptionChoice
      v-for="[option, values] in CHOICES"
      :key="option"
      :model-value="options[option]"
      :label="t(`lobby.${option}`)"
      :options="values.map((value) => ({ value, label: String(value) }))"
      :disabled="!canChange"
      @update:model-value="change({ [option]: $event })"
    />
    <TimerChoice
      :model-value="options.turnSeconds"
      :disabled="!canChange"
      @update:model-value="change({ turnSeconds: $event })"
    />
    <UiTextField
      v-model="seed"
      :label="t('lobby.seed')"
      :placeholder="t('lobby.seedHint')"
      maxlength="32"
      :disabled="!canChange"
      @change="change({ boardSeed: seed })"
    />
    <UiSwitch
      v-for="option in ['isRobberFriendly', 'hasDiceDeck', 'hasQuickBots', 'hasSilentBots'] as const"
      :key="option"
      :model-value="options[option]"
      :label="t(`lobby.${option}`)"
      :hint="t(`lobby.hints.${option}`)"
      :disabled="!canChange"
      @update:model-value="change({ [option]: $event })"
    />
  </div>
</template>
