<script setup lang="ts">
import LogSentence from '@/room/log/LogSentence.vue'
import ResourceRow from '../ResourceRow.vue'
import type { LogLine } from './log-lines'

defineProps<{ line: LogLine }>()
</script>

<template>
  <LogSentence :line="line">
    <template #value="{ kind }">
      <ResourceRow
        v-if="kind === 'give' && line.give"
        :cards="line.give"
        :has-any-card="line.anyCard === kind"
        class="text-[1.1em]"
      />
      <ResourceRow
        v-else-if="kind === 'get' && line.get"
        :cards="line.get"
        :has-any-card="line.anyCard === kind"
        class="text-[1.1em]"
      />
    </template>
  </LogSentence>
</template>
