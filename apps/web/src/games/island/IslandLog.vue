<script setup lang="ts">
import LogSentence from '@/room/log/LogSentence.vue'
import RoomLog from '@/room/log/RoomLog.vue'
import { logLinesOf } from './log-lines'
import ResourceRow from './ResourceRow.vue'
</script>

<template>
  <RoomLog :lines-of="logLinesOf">
    <template #line="{ line }">
      <LogSentence :line="line">
        <template #value="{ kind }">
          <ResourceRow v-if="kind === 'give' && line.give" :cards="line.give" class="text-base" />
          <ResourceRow v-else-if="kind === 'get' && line.get" :cards="line.get" class="text-base" />
        </template>
      </LogSentence>
    </template>
  </RoomLog>
</template>
