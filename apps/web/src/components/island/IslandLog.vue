<script setup lang="ts">
import RoomLog from '@/components/room/RoomLog.vue'
import { seatColor } from '@/components/ui/seat-color'
import { useRoomStore } from '@/stores/room'
import { logLinesOf } from './log-lines'
import ResourceRow from './ResourceRow.vue'

const store = useRoomStore()
const linesOf = (entry: Parameters<typeof logLinesOf>[0]): ReturnType<typeof logLinesOf> =>
  logLinesOf(entry, store.nameOf)
</script>

<template>
  <RoomLog :lines-of="linesOf">
    <template #line="{ line }">
      <p class="wrap-anywhere" :class="{ 'mt-2 border-b border-line-strong pb-1 text-xs font-bold': line.isHeading }">
        <template v-for="({ text, name }, order) in line.parts" :key="order">
          <ResourceRow v-if="name === 'give' && line.give" :cards="line.give" class="text-base" />
          <ResourceRow v-else-if="name === 'get' && line.get" :cards="line.get" class="text-base" />
          <bdi v-else-if="name === 'name'" class="font-semibold" :style="{ color: seatColor(line.seat ?? 0) }">{{
            text
          }}</bdi>
          <template v-else>{{ text }}</template>
        </template>
      </p>
    </template>
  </RoomLog>
</template>
