<script setup lang="ts">
import RoomLog from '@/room/log/RoomLog.vue'
import IslandSentence from './IslandSentence.vue'
import { logLinesOf } from './log-lines'
</script>

<template>
  <RoomLog :lines-of="logLinesOf">
    <template #line="{ line }"><IslandSentence :line="line" /></template>
  </RoomLog>
</template>
