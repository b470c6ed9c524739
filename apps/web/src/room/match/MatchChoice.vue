<script setup lang="ts">
import type { Room } from '@playuniare/core/engine'
import { type MatchRules, matchRulesSchema } from '@playuniare/core/protocol'
import { computed } from 'vue'
import OptionChoice from '../lobby/OptionChoice.vue'
import { useMatchText } from '../locales/match'
import { useRoomStore } from '../store'

const LENGTHS = [1, 3, 5] as const
const MINUTES = [30, 45, 60, 90]
const { room } = defineProps<{ room: Room }>()
const { t } = useMatchText()
const store = useRoomStore()

/** With this player's unanswered change on top, so that quick changes add up. */
const rules = computed((): MatchRules => {
  const sent = store.lastPending('match-set')
  return matchRulesSchema.safeParse(sent ?? room.match).data ?? { bestOf: 1, minutes: null }
})
const lengths = computed(() => LENGTHS.map((value) => ({ value, label: t(`bestOf${value}`) })))
const clocks = computed(() => [
  { value: null, label: t('noClock') },
  ...MINUTES.map((count) => ({ value: count, label: t('minutes', { count }) })),
])

function change(changed: Partial<MatchRules>): void {
  void store.send({ type: 'match-set', ...rules.value, ...changed })
}
</script>

<template>
  <OptionChoice
    :model-value="rules.bestOf"
    :label="t('label')"
    :options="lengths"
    :disabled="!store.isHost"
    @update:model-value="change({ bestOf: $event })"
  />
  <OptionChoice
    :model-value="rules.minutes"
    :label="t('clock')"
    :options="clocks"
    :disabled="!store.isHost"
    @update:model-value="change({ minutes: $event })"
  >
    <template v-if="rules.minutes !== null" #default>{{ t('clockHint') }}</template>
  </OptionChoice>
</template>
